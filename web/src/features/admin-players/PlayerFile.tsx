import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import { useCan } from '@/features/admin/access';
import { CashOutTable } from '@/features/admin-money/CashOuts';
import { OrderTable } from '@/features/admin-money/Orders';
import { Async, Panel, Segmented } from '@/ui';
import { useAddressOption } from '@/ui/useAddressValue';
import { Entries } from './Entries';
import { Holdings } from './Holdings';
import { Summary } from './Summary';

const PARTS = [
  { value: 'holdings' },
  { value: 'ledger' },
  { value: 'orders', needs: 'readOrders' },
  { value: 'cashOuts', needs: 'handleCashOuts' },
] as const;

export function PlayerFile({ id }: { id: string }) {
  const { t } = useTranslation('admin-players');
  const can = useCan();
  const query = useQuery({
    queryKey: ['admin', 'player', id],
    queryFn: () => unwrap(api.GET('/api/admin/players/{id}', { params: { path: { id } } })),
  });
  const parts = PARTS.filter((each) => !('needs' in each) || can(each.needs));
  const [part, setPart] = useAddressOption(
    'part',
    parts.map(({ value }) => value),
    'holdings',
  );
  return (
    <Async query={query}>
      {(file) => (
        <>
          <Summary file={file} />
          <Segmented
            label={t('file')}
            value={part}
            options={parts.map(({ value }) => ({ value, label: t(`part.${value}`) }))}
            onChange={setPart}
          />
          {part === 'holdings' ? (
            <Holdings {...file} />
          ) : (
            <Panel title={t(`part.${part}`)}>
              {part === 'orders' && <OrderTable filter={{ playerId: id }} />}
              {part === 'cashOuts' && <CashOutTable filter={{ playerId: id }} />}
              {part === 'ledger' && (
                <Entries
                  name={t('part.ledger')}
                  queryKey={['ledger', id]}
                  load={(query) =>
                    api.GET('/api/admin/players/{id}/ledger', { params: { path: { id }, query } })
                  }
                  rowsOf={(page) => page.entries}
                />
              )}
            </Panel>
          )}
        </>
      )}
    </Async>
  );
}
