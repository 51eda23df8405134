import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { number } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Button, Confirm, FormError } from '@/ui';
import { useGoods } from '../goods';
import type { Lot } from '../price/part';
import { priceText } from '../price/price';

interface BuyInCurrencyProps {
  listing: Schemas['Listing'];
  currency: string;
  wanted?: Lot;
  onBought: () => void;
}

/** It settles at once, with no Pix to leave unpaid, so it asks first. */
export function BuyInCurrency({ listing, currency, wanted, onBought }: BuyInCurrencyProps) {
  const { t } = useTranslation('market');
  const [isAsking, setAsking] = useState(false);
  const { name } = useGoods(listing);
  const words = ({ price, quantity }: Lot) => ({
    goods: quantity > 1 ? `${number(quantity)} × ${name}` : name,
    price: priceText(price, currency),
  });
  const buy = useIntent(
    ({ price, quantity }: Lot) =>
      write.POST('/api/market/listings/{id}/buy', {
        params: { path: { id: listing.id } },
        body: { expectedPrice: price, quantity },
      }),
    {
      done: ({ paid, quantity }) => t('buying.done', words({ price: paid, quantity })),
      onSuccess: onBought,
      inlineError: true,
    },
  );
  return (
    <>
      <FormError error={buy.error} />
      <Button
        variant="primary"
        disabled={!wanted}
        busy={buy.isPending}
        onClick={() => setAsking(true)}
      >
        {wanted ? t('buy', words(wanted)) : t('buying.action')}
      </Button>
      {isAsking && wanted && (
        <Confirm
          title={t('buying.confirmTitle')}
          action={t('buying.pay', words(wanted))}
          onConfirm={() => buy.start(wanted)}
          onClose={() => setAsking(false)}
        >
          {t('buying.confirm', words(wanted))}
        </Confirm>
      )}
    </>
  );
}
