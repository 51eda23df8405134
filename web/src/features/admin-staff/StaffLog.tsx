import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { api } from '@/api/client';
import type { Schemas } from '@/api/types';
import { Movements, movementsAsText } from '@/features/admin-players/Movements';
import { Lines } from '@/features/admin/Lines';
import { PlayerLink } from '@/features/admin/PlayerLink';
import { wordChanges } from '@/features/admin/publish/wordChanges';
import {
  column,
  dateColumn,
  moneyColumn,
  namedColumn,
  PagedTable,
  playerColumn,
  proseColumn,
} from '@/features/admin/table';
import { entryName } from '@/features/ledger/entryName';
import { wordChange } from './wordChange';

const changesOf = (act: Schemas['Act']) => [
  ...act.changes.map(wordChange),
  ...wordChanges(act.contentChangeDetails, act.contentChanges),
];

function Details(act: Schemas['Act']) {
  const { movements, orderId } = act;
  const { t } = useTranslation('orders');
  return (
    <div>
      <Movements movements={movements} />
      <Lines lines={changesOf(act)} />
      {orderId && <Link to={`/admin/orders/${orderId}`}>{t('order')}</Link>}
    </div>
  );
}

export function StaffLog() {
  const { t } = useTranslation(['admin-staff', 'admin']);
  const byKey = ({ keyName }: Schemas['Act']) => keyName && t('admin:byKey', { name: keyName });
  return (
    <div className="panel">
      <p className="muted">{t('log.lead')}</p>
      <PagedTable<Schemas['StaffLog'], Schemas['Act']>
        name={t('admin:view.log')}
        queryKey={['acts']}
        load={(query) => api.GET('/api/admin/acts', { params: { query } })}
        rowsOf={(page) => page.acts}
        columns={[
          column(t('admin:what'), ({ kind }) => entryName(kind)),
          dateColumn(t('admin:when'), (act) => act.createdAt),
          column(
            t('admin:by'),
            (act) => [act.staffName ?? act.staffId, byKey(act)].filter(Boolean).join(', '),
            (act) => (
              <>
                <PlayerLink id={act.staffId} name={act.staffName} />
                {act.keyName && <div className="muted small">{byKey(act)}</div>}
              </>
            ),
          ),
          playerColumn(t('approval.askedBy'), (act) => act.askedBy),
          namedColumn(t('admin:player'), ({ playerId, playerName, staffId }) =>
            playerId === staffId ? undefined : { id: playerId, name: playerName },
          ),
          column(
            t('admin:changes'),
            (act) =>
              [movementsAsText(act.movements), ...changesOf(act)].filter(Boolean).join(' | '),
            (act) => <Details {...act} />,
          ),
          moneyColumn(t('approval.worth'), (act) => act.worthCents),
          proseColumn(t('admin:form.reason'), (act) => act.reason),
        ]}
      />
    </div>
  );
}
