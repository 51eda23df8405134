import { useTranslation } from 'react-i18next';
import { useRules } from '@/features/items/queries';
import { money } from '@/i18n/format';
import { count, reais } from '@/ui/schemas';
import type { PricedIn } from '../price/price';

/** The schema of what a listing may ask. */
export function useAskingPrice(currency: PricedIn) {
  const { t } = useTranslation('market');
  const { minPriceCents = 0, maxPriceCents = Infinity } = useRules().data?.market ?? {};
  if (currency) return count;
  return reais.refine(
    (cents) => cents >= minPriceCents && cents <= maxPriceCents,
    t('sell.priceRange', { min: money(minPriceCents), max: money(maxPriceCents) }),
  );
}
