import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { column, dateColumn, playerColumn, Table, type Column } from '@/features/admin/table';
import { Amount } from '@/features/items/Amount';
import { Grade } from '@/features/items/Grade';
import { ItemName } from '@/features/items/ItemName';
import { useShownQuality } from '@/features/items/look';
import { className, currencyName } from '@/features/items/terms';
import { money, number } from '@/i18n/format';

type Sale = Schemas['SuspiciousPair']['sales'][number];

const HERO = 'hero:';

const priceColumn = (title: string, field: 'price' | 'marketPrice'): Column<Sale> => ({
  title,
  numeric: true,
  value: (sale) =>
    sale.currency ? `${sale[field]} ${currencyName(sale.currency)}` : sale[field] / 100,
  show: (sale) =>
    sale.currency ? <Amount currency={sale.currency} value={sale[field]} /> : money(sale[field]),
});

function Goods({ itemId, quantity, quality }: Sale) {
  const shownQuality = useShownQuality();
  if (itemId.startsWith(HERO)) return className(itemId.slice(HERO.length));
  return (
    <span>
      {quantity > 1 && `${number(quantity)} × `}
      <ItemName itemId={itemId} /> {quantity === 1 && <Grade quality={shownQuality({ quality })} />}
    </span>
  );
}

export function PairSales({ sales }: { sales: Sale[] }) {
  const { t } = useTranslation(['admin-market', 'admin']);
  return (
    <Table<Sale>
      name={t('latestSales')}
      rows={sales}
      columns={[
        dateColumn(t('admin:when'), ({ at }) => at),
        playerColumn(t('seller'), ({ sellerId }) => sellerId),
        playerColumn(t('buyer'), ({ buyerId }) => buyerId),
        column(
          t('admin:item'),
          ({ quantity, itemId, quality }) => `${quantity} x ${itemId} (${quality})`,
          (sale) => <Goods {...sale} />,
        ),
        priceColumn(t('price'), 'price'),
        priceColumn(t('marketPrice'), 'marketPrice'),
      ]}
    />
  );
}
