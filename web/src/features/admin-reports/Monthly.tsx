import { useQuery } from '@tanstack/react-query';
import { Download, RotateCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import { useUses, type Mechanic } from '@/api/mechanics';
import { hasCode } from '@/api/problem';
import { useDownload } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { column, moneyColumn, playerColumn, Table } from '@/features/admin/table';
import { saveCsv } from '@/features/admin/table/download';
import { money } from '@/i18n/format';
import { Async, Button, Empty, Facts, Notice, Panel } from '@/ui';
import { READ_ONCE, useMonth } from './useMonth';

type Row = Schemas['ReportRow'];

const MONTHS_OFFERED = 60;

const PARTS = ['sales', 'credits', 'upgrades'] as const;
const MECHANIC_OF: Partial<Record<(typeof PARTS)[number], Mechanic>> = {
  sales: 'market',
  upgrades: 'upgrade',
};
const PART_OF: Record<Row['line'], (typeof PARTS)[number]> = {
  storeSales: 'sales',
  storeRefunds: 'sales',
  marketSales: 'sales',
  marketRefunds: 'sales',
  fees: 'sales',
  feesRefunded: 'sales',
  undeliveredRefunds: 'sales',
  unpaidDeliveries: 'sales',
  creditsOwedAtOpen: 'credits',
  creditsSold: 'credits',
  creditsGranted: 'credits',
  slotPrizes: 'credits',
  slotBets: 'credits',
  creditsTakenBack: 'credits',
  exchangeSpending: 'credits',
  cashOutsPaid: 'credits',
  creditsOwedAtClose: 'credits',
  upgradeStakes: 'upgrades',
  upgradePrizes: 'upgrades',
};

export function Monthly() {
  const { t } = useTranslation(['admin-reports', 'admin', 'ui']);
  const uses = useUses();
  const { month, picker } = useMonth(MONTHS_OFFERED);
  const params = { query: { month } };
  const query = useQuery({
    queryKey: ['admin', 'report', month],
    queryFn: () => unwrap(api.GET('/api/admin/reports/monthly', { params })),
    ...READ_ONCE,
  });
  const file = useDownload(async (month: string) => {
    const csv = api.GET('/api/admin/reports/monthly.csv', {
      params: { query: { month } },
      parseAs: 'blob',
    });
    saveCsv(`forja-${month}`, await unwrap(csv));
  });
  if (hasCode(query.error, 'NOT_SET_UP'))
    return (
      <Empty
        action={
          <Button icon={RotateCw} onClick={() => void query.refetch()}>
            {t('ui:retry')}
          </Button>
        }
      >
        {t('logIncomplete')}
      </Empty>
    );
  return (
    <>
      <div className="admin-toolbar">
        {picker}
        <Button icon={Download} busy={file.isPending} onClick={() => file.mutate(month)}>
          {t('download')}
        </Button>
      </div>
      <Async query={query}>
        {({ closed, rows }) => (
          <>
            <Notice tone={closed ? 'good' : 'warn'}>{t(closed ? 'final' : 'notFinal')}</Notice>
            <div className="admin-thirds">
              {PARTS.filter((part) => uses(MECHANIC_OF[part])).map((part) => (
                <Panel key={part} title={t(`part.${part}`)}>
                  <Facts
                    rows={rows
                      .filter(({ line, sellerId }) => !sellerId && PART_OF[line] === part)
                      .map(({ line, cents }) => [t(`line.${line}`), money(cents)])}
                  />
                </Panel>
              ))}
            </div>
            {uses('market') && (
              <Panel title={t('bySeller')}>
                <Table<Row>
                  name={`${t('bySeller')} ${month}`}
                  empty={t('noSellers')}
                  rows={rows.filter(({ sellerId }) => sellerId)}
                  columns={[
                    playerColumn(t('seller'), (row) => row.sellerId),
                    column(t('admin:what'), ({ line }) => t(`line.${line}`)),
                    moneyColumn(t('admin:value'), (row) => row.cents),
                  ]}
                />
              </Panel>
            )}
          </>
        )}
      </Async>
    </>
  );
}
