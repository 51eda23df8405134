import { currencyName } from '@/features/items/terms';
import { money, moneyEach, number } from '@/i18n/format';

/** Gold or a studio's currency. Without one, a price is in centavos. */
export type PricedIn = string | null | undefined;

export const priceText = (price: number, currency: PricedIn) =>
  currency ? `${number(price)} ${currencyName(currency)}` : money(price);

/** Only to show: a unit may be worth a fraction of a coin. */
export function unitPriceText(price: number, quantity: number, currency: PricedIn) {
  return currency ? priceText(price / quantity, currency) : moneyEach(price / quantity);
}

export const priceFields = (price: number, currency: PricedIn) =>
  currency ? { currency, price } : { priceCents: price };
