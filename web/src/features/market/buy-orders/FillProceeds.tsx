import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { useRules } from '@/features/items/queries';
import { Proceeds } from '../Proceeds';

export function FillProceeds({ order, units }: { order: Schemas['BuyOrder']; units: number }) {
  const { t } = useTranslation('market');
  const hours = useRules().data?.trading?.fillHours;
  const { unitPriceGold, unitPriceCents } = order;
  if (unitPriceGold != null) return <Proceeds price={units * unitPriceGold} currency="gold" />;
  return (
    <>
      <Proceeds price={units * (unitPriceCents ?? 0)} />
      <p className="muted small">{t('buyOrders.fillText', { hours })}</p>
    </>
  );
}
