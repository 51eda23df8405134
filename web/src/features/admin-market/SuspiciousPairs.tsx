import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import type { Schemas } from '@/api/types';
import { DialogButton, IN_ROW } from '@/features/admin/DialogButton';
import { dateColumn, numberColumn, PagedTable, playerColumn } from '@/features/admin/table';
import { PairSales } from './PairSales';

type Pair = Schemas['SuspiciousPair'];

export function SuspiciousPairs() {
  const { t } = useTranslation(['admin-market', 'admin']);
  return (
    <div className="panel">
      <p className="muted">{t('lead')}</p>
      <PagedTable<Schemas['SuspiciousPairs'], Pair>
        name={t('admin:view.suspicious-pairs')}
        empty={t('none')}
        queryKey={['suspicious-pairs']}
        load={(query) => api.GET('/api/admin/market/suspicious-pairs', { params: { query } })}
        rowsOf={(page) => page.pairs}
        columns={[
          playerColumn(t('admin:player'), ({ playerIds }) => playerIds[0]),
          playerColumn(t('tradedWith'), ({ playerIds }) => playerIds[1]),
          numberColumn(t('count'), ({ count }) => count),
          dateColumn(t('latest'), ({ sales }) => sales[0]?.at),
        ]}
        actions={{
          id: ({ playerIds }) => playerIds.join(),
          buttons: ({ sales }) => (
            <DialogButton label={t('seeSales')} title={t('latestSales')} look={IN_ROW} wide>
              {() => <PairSales sales={sales} />}
            </DialogButton>
          ),
        }}
      />
    </div>
  );
}
