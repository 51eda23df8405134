import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import { useIntent, write } from '@/intent';
import { Async, Button, FormError, Panel, Switch } from '@/ui';
import { canPush, dropSubscription, subscribeBrowser, usePushDevice } from './push';

export function PushChoice() {
  const { t } = useTranslation('inbox');
  const { id } = usePushDevice();
  const query = useQuery({
    queryKey: ['push'],
    queryFn: () => unwrap(api.GET('/api/notifications/push')),
  });
  const turnOn = useIntent(
    (webPush: Awaited<ReturnType<typeof subscribeBrowser>>) =>
      write.POST('/api/notifications/push', { body: { webPush } }),
    { onSuccess: (device) => usePushDevice.setState(device), inlineError: true },
  );
  const turnOff = useIntent(
    (device: string) =>
      write.DELETE('/api/notifications/push/{id}', { params: { path: { id: device } } }),
    {
      onSuccess: (_, device) => {
        if (device === id) void dropSubscription();
      },
    },
  );
  const stop = async (devices: string[]) => {
    for (const device of devices)
      if ((await turnOff.run(() => device))?.status !== 'answered') return;
  };
  const busy = turnOn.isPending || turnOff.isPending;
  return (
    <Panel title={t('push.title')}>
      <p className="muted">{t('push.text')}</p>
      <Async query={query}>
        {({ applicationServerKey, subscriptionIds }) => {
          const own = subscriptionIds.filter((device) => device === id);
          const others = subscriptionIds.filter((device) => device !== id);
          return (
            <>
              {canPush() ? (
                <Switch
                  label={t('push.here')}
                  checked={own.length > 0}
                  disabled={busy}
                  onChange={(on) =>
                    void (on ? turnOn.run(() => subscribeBrowser(applicationServerKey)) : stop(own))
                  }
                />
              ) : (
                <p className="muted small">{t('push.unsupported')}</p>
              )}
              {others.length > 0 && !turnOn.isPending && (
                <Button size="small" className="push" disabled={busy} onClick={() => stop(others)}>
                  {t('push.stopOthers', { devices: others.length })}
                </Button>
              )}
            </>
          );
        }}
      </Async>
      <FormError error={turnOn.error} />
    </Panel>
  );
}
