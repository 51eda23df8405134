import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { Amount } from '@/features/items/Amount';
import { ItemIcon } from '@/features/items/ItemIcon';
import { money } from '@/i18n/format';
import { useWares } from './useWares';

export function OrderLine({ order, note }: { order: Schemas['BuyOrder']; note: string }) {
  const { t } = useTranslation('market');
  const { itemId, name, unitPriceGold, unitPriceCents } = order;
  const ware = useWares().data?.find((ware) => ware.itemId === itemId);
  return (
    <>
      <span className="item-line grow">
        <ItemIcon item={{ itemId, name, ...ware, quality: undefined }} size="small" />
        <span className="grow">
          <b className="item-name">{ware?.name ?? name}</b>
          <span className="muted small">{note}</span>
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
