import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import type { Schemas } from '@/api/types';
import { useCan } from '@/features/admin/access';
import { IN_ROW } from '@/features/admin/DialogButton';
import { Action, ActionForm, checked, group, instant, reason } from '@/features/admin/form';
import { number } from '@/i18n/format';
import { write } from '@/intent';
import { Async, Badge, Panel } from '@/ui';

const QUEUES = ['payments', 'events'] as const;

export function Queues() {
  const { t } = useTranslation('admin-money');
  const can = useCan();
  const query = useQuery({
    queryKey: ['admin', 'dead-letters'],
    queryFn: () => unwrap(api.GET('/api/admin/queues/dead-letters')),
  });
  const done = ({ messages }: Schemas['Requeued']) => t('queue.done', { messages });
  return (
    <div className="columns">
      <Panel title={t('queue.dead')}>
        <p className="muted">{t('queue.deadNote')}</p>
        <Async query={query}>
          {(counts) => (
            <ul className="list">
              {QUEUES.map((queue) => (
                <li key={queue}>
                  <b className="grow">{t(`queue.${queue}`)}</b>
                  <Badge tone={counts[queue] > 0 ? 'bad' : 'good'}>{number(counts[queue])}</Badge>
                  {counts[queue] > 0 && (
                    <Action
                      label={t('queue.again')}
                      look={IN_ROW}
                      needs="requeue"
                      field={reason()}
                      send={(reason) =>
                        write.POST('/api/admin/queues/redrive', { body: { queue, reason } })
                      }
                      done={done}
                    >
                      {t('queue.redriveNote')}
                    </Action>
                  )}
                </li>
              ))}
            </ul>
          )}
        </Async>
      </Panel>
      {can('requeue') && (
        <Panel title={t('queue.replay')}>
          <p className="muted">{t('queue.replayNote')}</p>
          <ActionForm
            action={t('queue.again')}
            field={checked(
              group<Schemas['Replay']>({
                from: instant(t('queue.from')),
                to: instant(t('queue.to')),
                reason: reason(),
              }),
              ({ from, to }) => from < to,
              'beforeStart',
              'to',
            )}
            send={(body) => write.POST('/api/admin/queues/replay', { body })}
            done={done}
          />
        </Panel>
      )}
    </div>
  );
}
