import { t } from 'i18next';
import { currencyName } from '@/features/items/terms';
import { locale } from '@/i18n';
import { count, reais } from '@/ui/schemas';
import type { PricedIn } from './price';

export const priceSchema = (currency: PricedIn) => (currency ? count : reais);

/** A price as it would be typed. */
export const typedPrice = (price: number, currency: PricedIn) =>
  currency
    ? String(price)
    : (price / 100).toLocaleString(locale(), { minimumFractionDigits: 2, useGrouping: false });

/** What every field for a price has. Its label names the unit. */
export const priceInput = (label: string, currency: PricedIn) =>
  ({
    label: t('market:inUnit', { label, unit: currency ? currencyName(currency) : 'R$' }),
    inputMode: currency ? 'numeric' : 'decimal',
    autoComplete: 'off',
  }) as const;
