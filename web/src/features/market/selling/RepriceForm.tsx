import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import type { Schemas } from '@/api/types';
import { useIntent, write } from '@/intent';
import { Button, FormError, TextField } from '@/ui';
import { priceText } from '../price/price';
import { priceInput, priceSchema, typedPrice } from '../price/typing';
import { Proceeds } from '../Proceeds';
import { Suggestion } from './Suggestion';
import { useAskingPrice } from './useAskingPrice';
import { useLowPriceQuestion } from './useLowPriceQuestion';

interface RepriceFormProps {
  listing: Schemas['Listing'];
  onRepriced: () => void;
}

export function RepriceForm({ listing, onRepriced }: RepriceFormProps) {
  const { t } = useTranslation('market');
  const { id, itemId, quality, quantity } = listing;
  const currency = listing.currency ?? undefined;
  const {
    register,
    handleSubmit,
    watch,
    setValue,
    formState: { errors, isSubmitting },
  } = useForm({
    resolver: zodResolver(z.object({ price: useAskingPrice(currency) })),
    defaultValues: { price: '' },
  });
  const reprice = useIntent(
    (price: number) =>
      write.POST('/api/market/listings/{id}/reprice', {
        params: { path: { id } },
        body: currency ? { price } : { priceCents: price },
      }),
    {
      done: ({ price }) => t('reprice.done', { price: priceText(price, currency) }),
      onSuccess: onRepriced,
      inlineError: true,
    },
  );
  const lowPrice = useLowPriceQuestion();
  const priced = { itemId, quality, currency, quantity };
  const submit = handleSubmit(({ price }) =>
    lowPrice.check(priced, price, () => reprice.start(price)),
  );
  return (
    <>
      <form className="stack" noValidate onSubmit={submit}>
        <TextField
          {...priceInput(t('reprice.price'), currency)}
          hint={t('reprice.now', { price: priceText(listing.price, currency) })}
          error={errors.price}
          {...register('price')}
        />
        <Suggestion
          priced={priced}
          onUse={(price) =>
            setValue('price', typedPrice(price, currency), { shouldValidate: true })
          }
        />
        <Proceeds
          price={priceSchema(currency).safeParse(watch('price')).data ?? 0}
          currency={currency}
          tax={listing.tax}
        />
        <FormError error={reprice.error} />
        <Button type="submit" variant="primary" busy={isSubmitting || reprice.isPending}>
          {t('reprice.action')}
        </Button>
      </form>
      {lowPrice.question}
    </>
  );
}
