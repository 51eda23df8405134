import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import type { Schemas } from '@/api/types';
import { IN_ROW } from '@/features/admin/DialogButton';
import { Action, reason } from '@/features/admin/form';
import { Lines } from '@/features/admin/Lines';
import { column, dateColumn, namedColumn, PagedTable, proseColumn } from '@/features/admin/table';
import { dateTime } from '@/i18n/format';
import { write } from '@/intent';

type Report = Schemas['AbuseReport'];

function Review({ id, playerName, reason: complaint, messages }: Report) {
  const { t } = useTranslation('admin-players');
  return (
    <Action
      label={t('abuse.close')}
      title={playerName ?? t('erased')}
      look={IN_ROW}
      wide
      field={reason(t('abuse.reasonHint'))}
      send={(reason) =>
        write.POST('/api/admin/abuse-reports/{id}/close', {
          params: { path: { id } },
          body: { reason },
        })
      }
    >
      <p className="admin-lines">{complaint}</p>
      <Messages messages={messages} />
    </Action>
  );
}

function Messages({ messages }: Pick<Report, 'messages'>) {
  const { t } = useTranslation('admin-players');
  return (
    <Lines
      lines={messages.map(({ createdAt, text }) => `${dateTime(createdAt)}: ${text}`)}
      summary={t('abuse.messages', { count: messages.length })}
    />
  );
}

export function AbuseReports() {
  const { t } = useTranslation(['admin-players', 'admin']);
  return (
    <div className="panel">
      <p className="muted">{t('abuse.lead')}</p>
      <PagedTable<Schemas['AbuseReports'], Report>
        name={t('admin:view.abuse-reports')}
        empty={t('abuse.none')}
        queryKey={['abuse-reports']}
        load={(query) => api.GET('/api/admin/abuse-reports', { params: { query } })}
        rowsOf={(page) => page.reports}
        columns={[
          namedColumn(t('abuse.reported'), (each) => ({
            id: each.playerId,
            name: each.playerName,
          })),
          namedColumn(t('admin:by'), (each) => ({ id: each.reporterId, name: each.reporterName })),
          dateColumn(t('admin:when'), (each) => each.createdAt),
          proseColumn(t('admin:form.reason'), (each) => each.reason),
          column(
            t('abuse.written'),
            ({ messages }) => messages.map(({ text }) => text).join(' | '),
            ({ messages }) => <Messages messages={messages} />,
          ),
        ]}
        actions={{ id: ({ id }) => id, buttons: (report) => <Review {...report} /> }}
      />
    </div>
  );
}
