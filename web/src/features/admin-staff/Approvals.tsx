import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { api } from '@/api/client';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { useCan } from '@/features/admin/access';
import { IN_ROW } from '@/features/admin/DialogButton';
import { Action, optional, reason } from '@/features/admin/form';
import {
  column,
  dateColumn,
  moneyColumn,
  namedColumn,
  PagedTable,
  proseColumn,
} from '@/features/admin/table';
import { write } from '@/intent';
import { WaitingAct } from './WaitingAct';

type Waiting = Schemas['WaitingAct'];

function Verdicts(waiting: Waiting) {
  const { t } = useTranslation('admin-staff');
  const me = usePlayerId();
  const isOwn = me === waiting.askedBy || me === waiting.playerId;
  return (isOwn ? (['reject'] as const) : (['approve', 'reject'] as const)).map((verdict) => (
    <Action
      key={verdict}
      label={t(`approval.${verdict}`)}
      look={{ ...IN_ROW, variant: verdict === 'approve' ? 'primary' : 'plain' }}
      needs="approve"
      danger={verdict === 'reject'}
      field={optional(reason())}
      done={
        verdict === 'approve' && waiting.kind === 'ruling'
          ? () => ({ caution: t('approval.rulingApproved') })
          : undefined
      }
      send={(reason) =>
        write.POST(`/api/admin/approvals/{id}/${verdict}`, {
          params: { path: { id: waiting.id } },
          body: { reason },
        })
      }
    >
      <WaitingAct act={waiting} />
    </Action>
  ));
}

export function Approvals() {
  const { t } = useTranslation(['admin-staff', 'admin']);
  const can = useCan();
  return (
    <div className="panel">
      <p className="muted">
        {t('approval.lead')}{' '}
        {can('handleCashOuts') && <Link to="/admin/cash-outs">{t('approval.cashOuts')}</Link>}
      </p>
      <PagedTable<Schemas['Approvals'], Waiting>
        name={t('admin:view.approvals')}
        empty={t('approval.none')}
        queryKey={['approvals']}
        load={(query) => api.GET('/api/admin/approvals', { params: { query } })}
        rowsOf={(page) => page.approvals}
        columns={[
          column(t('admin:what'), ({ kind }) => t(`approval.kind.${kind}`)),
          namedColumn(t('admin:player'), ({ kind, playerId, playerName }) =>
            kind === 'publication' ? undefined : { id: playerId, name: playerName },
          ),
          moneyColumn(t('approval.worth'), (act) => act.worthCents),
          namedColumn(t('approval.askedBy'), (act) => ({ id: act.askedBy, name: act.askedByName })),
          dateColumn(t('admin:when'), (act) => act.createdAt),
          proseColumn(t('admin:form.reason'), (act) => act.reason),
        ]}
        actions={{ id: ({ id }) => id, buttons: (act) => <Verdicts {...act} /> }}
      />
    </div>
  );
}
