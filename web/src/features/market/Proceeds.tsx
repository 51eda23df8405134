import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { basisPoints } from '@/i18n/format';
import { Facts } from '@/ui';
import { PriceTag } from './price/PriceTag';
import type { PricedIn } from './price/price';
import { useSellerTerms } from './useSellerTerms';
import { useTaxRate } from './useTaxRate';

interface ProceedsProps {
  price: number;
  currency?: PricedIn;
  /** How many listings ask that price. Each is rounded by itself. */
  listings?: number;
  /** In basis points, for a listing whose tax is already fixed. */
  tax?: number | null;
  rows?: ComponentProps<typeof Facts>['rows'];
}

/** What is left for a seller, to show, above any further `rows`. The server takes its own cut. */
export function Proceeds({ price, currency, listings = 1, tax, rows = [] }: ProceedsProps) {
  const { t } = useTranslation('market');
  const [usualTax, fee] = [useTaxRate(), useSellerTerms()?.fee];
  const rate = currency ? (tax ?? usualTax) : fee;
  if (rate === undefined) return null;
  const cut = (currency ? Math.ceil : Math.floor)((price * rate) / 10_000);
  const total = (each: number) => <PriceTag value={each * listings} currency={currency} />;
  return (
    <Facts
      rows={[
        [t(currency ? 'tax' : 'sell.fee', { rate: basisPoints(rate) }), total(cut)],
        [t(currency ? 'youGet' : 'sell.net'), total(price - cut)],
        ...rows,
      ]}
    />
  );
}
