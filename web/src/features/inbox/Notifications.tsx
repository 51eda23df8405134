import { CheckCheck } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { queryClient, usePaged } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { locale } from '@/i18n';
import { dateTime } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Badge, Button, ButtonLink, Empty, Paged, Panel } from '@/ui';
import { Art } from '@/ui/art/Art';
import { addressOf, wordsOf } from './notice';

type Notification = Schemas['Notification'];

function Row({ notification }: { notification: Notification }) {
  const { t, i18n } = useTranslation('inbox');
  const templates = i18n.getResource(i18n.language, 'inbox', 'notice') as Texts['inbox']['notice'];
  const { kind, read, createdAt } = notification;
  const address = addressOf(notification);
  return (
    <li>
      <Art name={kind === 'itemSold' ? 'gold' : kind === 'purchaseDelivered' ? 'box' : 'scroll'} />
      <div className="grow">
        <p>{wordsOf(notification, templates, locale())} </p>
        <p className="muted small">
          {dateTime(createdAt)} {!read && <Badge tone="warn">{t('new')}</Badge>}
        </p>
      </div>
      {address && (
        <ButtonLink to={address} size="small">
          {t('open')}
        </ButtonLink>
      )}
    </li>
  );
}

export function Notifications() {
  const { t } = useTranslation('inbox');
  const list = usePaged(
    ['inbox', 'notifications'],
    (cursor) => api.GET('/api/notifications', { params: { query: { cursor } } }),
    (page) => page.notifications,
  );
  const unreadCount = list.first?.unreadCount;
  useEffect(() => {
    // This list can learn of a notice before the bell does.
    if (unreadCount) void queryClient.invalidateQueries({ queryKey: ['unread'] });
  }, [unreadCount]);
  const markRead = useIntent(() => write.POST('/api/notifications/read'));
  return (
    <Panel
      title={t('notifications')}
      actions={
        <Button
          size="small"
          icon={CheckCheck}
          disabled={!list.first?.unreadCount}
          busy={markRead.isPending}
          onClick={() => markRead.start()}
        >
          {t('markRead')}
        </Button>
      }
    >
      <Paged list={list} empty={<Empty art="scroll">{t('noNotifications')}</Empty>}>
        {(notifications) => (
          <ul className="list">
            {notifications.map((notification) => (
              <Row key={notification.id} notification={notification} />
            ))}
          </ul>
        )}
      </Paged>
    </Panel>
  );
}
