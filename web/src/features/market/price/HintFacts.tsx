import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { dateTime, number } from '@/i18n/format';
import { Facts } from '@/ui';
import { priceText, unitPriceText, type PricedIn } from './price';
import { PriceTag } from './PriceTag';

const PRICES = ['marketPrice', 'cheapestListing', 'bestBuyOrder'] as const;

/** Unlike the other hints, it is of its own quantity. */
function LastSale({ sale, currency }: { sale: Schemas['LastSale']; currency: PricedIn }) {
  const { t } = useTranslation('market');
  const { at, price, quantity } = sale;
  return (
    <span className="market-rate">
      {quantity > 1 ? (
        <>
          <span className="price">
            {t('each', { price: unitPriceText(price, quantity, currency) })}
          </span>
          <small className="muted">
            {t('lot', { quantity: number(quantity), price: priceText(price, currency) })}
          </small>
        </>
      ) : (
        <PriceTag value={price} currency={currency} />
      )}
      <small className="muted">{dateTime(at)}</small>
    </span>
  );
}

/** What the market has paid, asks and bids. Whatever is unknown is left out. */
export function HintFacts({ hints }: { hints: Schemas['PriceHints'] }) {
  const { t } = useTranslation('market');
  const { currency, lastSale } = hints;
  const rows = PRICES.flatMap((name): [string, ReactNode][] => {
    const price = hints[name];
    return price == null
      ? []
      : [[t(`hints.${name}`), <PriceTag value={price} currency={currency} />]];
  });
  if (lastSale) rows.push([t('hints.lastSale'), <LastSale sale={lastSale} currency={currency} />]);
  if (rows.length === 0) return <p className="muted small">{t('hints.none')}</p>;
  return <Facts rows={rows} />;
}
