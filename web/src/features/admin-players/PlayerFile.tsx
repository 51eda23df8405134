import { useTranslation } from 'react-i18next';
import { useCan } from '@/features/admin/access';
import { CashOutTable } from '@/features/admin-money/CashOuts';
import { OrderTable } from '@/features/admin-money/Orders';
import { Async, Panel, Segmented } from '@/ui';
import { useAddressOption } from '@/ui/useAddressValue';
import { Holdings } from './Holdings';
import { Ledger } from './Ledger';
import { Summary } from './Summary';
import { usePlayerFile } from './usePlayerFile';

const PARTS = [
  { value: 'holdings' },
  { value: 'ledger' },
  { value: 'orders', needs: 'readOrders' },
  { value: 'cashOuts', needs: 'handleCashOuts' },
] as const;

export function PlayerFile({ id }: { id: string }) {
  const { t } = useTranslation('admin-players');
  const can = useCan();
  const query = usePlayerFile(id);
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
              {part === 'ledger' && <Ledger id={id} />}
            </Panel>
          )}
        </>
      )}
    </Async>
  );
}
