import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import type { Schemas } from '@/api/types';
import {
  codeColumn,
  column,
  dateColumn,
  moneyColumn,
  PagedTable,
  playerColumn,
} from '@/features/admin/table';
import { useSwitches } from '@/features/admin-staff/useSwitches';
import { Badge, Switch, type Tone } from '@/ui';
import { useAddressFlag } from '@/ui/useAddressValue';
import { CashOutButtons } from './CashOutButtons';

const TONES: Record<Schemas['CashOutStatus'], Tone> = {
  requested: 'warn',
  claimed: 'warn',
  paid: 'good',
  rejected: 'neutral',
  cancelled: 'neutral',
};

export function CashOutTable({ filter }: { filter: { playerId?: string; all?: boolean } }) {
  const { t } = useTranslation(['admin-money', 'admin']);
  const hasClosed = filter.playerId !== undefined || filter.all;
  const threshold = useSwitches().data?.approvalAboveCents ?? Infinity;
  const awaitsApproval = ({ status, approvedBy, dayTotalCents }: Schemas['CashOut']) =>
    status === 'requested' && !approvedBy && dayTotalCents > threshold;
  const state = (cashOut: Schemas['CashOut']) => {
    if (awaitsApproval(cashOut)) return t('cashOutStatus.unapproved');
    const isApproved = cashOut.status === 'requested' && cashOut.approvedBy;
    return t(`cashOutStatus.${isApproved ? 'approved' : cashOut.status}`);
  };
  return (
    <PagedTable<Schemas['CashOutPage'], Schemas['CashOut']>
      name={t('admin:view.cash-outs')}
      empty={t('cashOut.none')}
      queryKey={['cash-outs', filter]}
      load={(paging) =>
        api.GET('/api/admin/cash-outs', { params: { query: { ...filter, ...paging } } })
      }
      rowsOf={(page) => page.cashOuts}
      columns={[
        playerColumn(t('admin:player'), (each) => each.playerId),
        moneyColumn(t('admin:value'), (each) => each.amountCents),
        column(t('admin:status'), state, (cashOut) => (
          <Badge tone={TONES[cashOut.status]}>{state(cashOut)}</Badge>
        )),
        dateColumn(t('admin:when'), (each) => each.createdAt),
        codeColumn(t('cashOut.pixKey'), (each) => each.pixKey),
        playerColumn(t('cashOut.handler'), (each) => each.claimedBy),
        ...(hasClosed
          ? [codeColumn(t('cashOut.receipt'), (each: Schemas['CashOut']) => each.receiptId)]
          : []),
      ]}
      actions={{
        id: ({ id }) => id,
        buttons: (cashOut) => (
          <CashOutButtons cashOut={cashOut} awaitsApproval={awaitsApproval(cashOut)} />
        ),
      }}
    />
  );
}

export function CashOuts() {
  const { t } = useTranslation('admin-money');
  const [all, setAll] = useAddressFlag('all');
  return (
    <div className="panel">
      <div className="admin-lead">
        <p className="muted">{t('cashOut.lead')}</p>
        <Switch label={t('cashOut.all')} checked={all} onChange={setAll} />
      </div>
      <CashOutTable filter={{ all }} />
    </div>
  );
}
