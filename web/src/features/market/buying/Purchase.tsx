import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import type { Schemas } from '@/api/types';
import { useRules } from '@/features/items/queries';
import { number } from '@/i18n/format';
import { Button, Notice, TextField } from '@/ui';
import { count } from '@/ui/schemas';
import { canBuyPart, priceOfPart, type Lot } from '../price/part';
import { priceText } from '../price/price';
import { BuyByPix } from './BuyByPix';
import { BuyInCurrency } from './BuyInCurrency';

interface PurchaseProps {
  listing: Schemas['Listing'];
  shown: Lot;
  onBought: () => void;
}

/** A listing that has changed loses its button until the player has seen how. */
export function Purchase({ listing, shown, onBought }: PurchaseProps) {
  const { t } = useTranslation('market');
  const { currency } = listing;
  const [seen, setSeen] = useState(shown);
  const [typed, setTyped] = useState(String(shown.quantity));
  const leastCents = useRules().data?.market?.minPriceCents ?? 1;

  if (listing.price !== seen.price || listing.quantity !== seen.quantity) {
    const words = ({ price, quantity }: Lot) =>
      seen.quantity > 1
        ? t('lot', { quantity: number(quantity), price: priceText(price, currency) })
        : priceText(price, currency);
    return (
      <>
        <Notice tone="warn" live>
          {t('buying.changed', { before: words(seen), now: words(listing) })}
        </Notice>
        <Button onClick={() => setSeen(listing)}>
          {t('buying.goOn', { now: words(listing) })}
        </Button>
      </>
    );
  }

  const leastPrice = currency ? 1 : leastCents;
  const units = count
    .pipe(z.number().max(seen.quantity, t('atMost', { most: number(seen.quantity) })))
    .refine(
      (units) => canBuyPart(seen, units, leastPrice),
      t('buying.smallPart', { least: priceText(leastPrice, currency) }),
    )
    .safeParse(typed);
  const wanted = units.success
    ? { quantity: units.data, price: priceOfPart(seen, units.data) }
    : undefined;
  return (
    <>
      {shown.quantity > 1 && (
        <TextField
          label={t('buying.units')}
          inputMode="numeric"
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          error={units.error?.issues[0]}
        />
      )}
      {currency ? (
        <BuyInCurrency {...{ listing, currency, wanted, onBought }} />
      ) : (
        <BuyByPix listingId={listing.id} wanted={wanted} />
      )}
    </>
  );
}
