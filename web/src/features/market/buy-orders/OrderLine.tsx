import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { Amount } from '@/features/items/Amount';
import { ItemIcon } from '@/features/items/ItemIcon';
import { useCatalogLook } from '@/features/items/queries';
import { money, number } from '@/i18n/format';

/** Without a `note`, it says how many are still wanted. */
export function OrderLine({ order, note }: { order: Schemas['BuyOrder']; note?: string }) {
  const { t } = useTranslation(['market', 'items']);
  const { itemId, name, minQuality, unitPriceGold, unitPriceCents } = order;
  const look = useCatalogLook({ itemId, name, quality: minQuality ?? undefined });
  const counts = { remaining: number(order.remaining), quantity: number(order.quantity) };
  return (
    <>
      <span className="item-line grow">
        <ItemIcon item={look} size="small" />
        <span className="grow">
          <b className="item-name">{look.name}</b>
          <span className="muted small">
            {minQuality &&
              minQuality !== 'common' &&
              `${t('buyOrders.orBetter', { quality: t(`items:quality.${minQuality}`) })} · `}
            {note ?? t('buyOrders.remaining', counts)}
          </span>
        </span>
      </span>
      <span className="market-rate">
        {unitPriceGold == null ? (
          <span className="price">{money(unitPriceCents ?? 0)}</span>
        ) : (
          <Amount currency="gold" value={unitPriceGold} short />
        )}
        <small className="muted">{t('buyOrders.each')}</small>
      </span>
    </>
  );
}
