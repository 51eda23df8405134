import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useIsMinor } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { Amount } from '@/features/items/Amount';
import { useRules } from '@/features/items/queries';
import { QUALITIES } from '@/features/items/taxonomy';
import { money } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Button, Facts, FormError, Segmented, SelectField, TextField } from '@/ui';
import { count, reais } from '@/ui/schemas';
import { useFilterValues } from '../filters/useFilter';
import { stacks } from '../item/stacks';

const CURRENCIES = ['gold', 'reais'] as const;

interface PlaceFormProps {
  item: Schemas['CatalogItem'];
  onPlaced: () => void;
}

export function PlaceForm({ item, onPlaced }: PlaceFormProps) {
  const { t } = useTranslation(['market', 'items']);
  const wantsCopies = !stacks(item);
  const qualities = useFilterValues().quality;
  const [currency, setCurrency] = useState<(typeof CURRENCIES)[number]>('gold');
  const trading = useRules().data?.trading;
  const isMinor = useIsMinor();
  const inGold = currency === 'gold';
  const schema = z.object({
    minQuality: z.enum(QUALITIES),
    quantity: count,
    price: inGold ? count : reais,
  });
  const {
    register,
    handleSubmit,
    watch,
    formState: { errors },
  } = useForm({
    resolver: zodResolver(schema),
    defaultValues: { minQuality: 'common' as const, quantity: wantsCopies ? '1' : '', price: '' },
  });
  const place = useIntent(
    (body: Schemas['NewBuyOrder']) => write.POST('/api/market/buy-orders', { body }),
    {
      done: () => t('buyOrders.placed'),
      onSuccess: onPlaced,
      inlineError: true,
    },
  );
  const submit = handleSubmit(({ price, quantity, minQuality }) =>
    place.start({
      itemId: item.id,
      quantity,
      ...(wantsCopies && { minQuality }),
      ...(inGold ? { unitPriceGold: price } : { unitPriceCents: price }),
    }),
  );
  const typed = schema.safeParse(watch()).data;
  const total = typed ? typed.price * typed.quantity : 0;
  return (
    <form className="stack" noValidate onSubmit={submit}>
      {wantsCopies && qualities.length > 0 && (
        <SelectField
          label={t('buyOrders.minQuality')}
          options={qualities.map((value) => ({ value, label: t(`items:quality.${value}`) }))}
          {...register('minQuality')}
        />
      )}
      {!isMinor && (
        <Segmented
          label={t('buyOrders.payIn')}
          value={currency}
          onChange={setCurrency}
          options={CURRENCIES.map((value) => ({ value, label: t(`currency.${value}`) }))}
        />
      )}
      <div className="fields">
        <TextField
          label={t('quantity')}
          inputMode="numeric"
          autoComplete="off"
          error={errors.quantity}
          {...register('quantity')}
        />
        <TextField
          label={t(`buyOrders.unitPrice.${currency}`)}
          inputMode={inGold ? 'numeric' : 'decimal'}
          autoComplete="off"
          error={errors.price}
          {...register('price')}
        />
      </div>
      <Facts
        rows={[
          [
            t('buyOrders.total'),
            inGold ? (
              <Amount currency="gold" value={total} />
            ) : (
              <span className="price">{money(total)}</span>
            ),
          ],
        ]}
      />
      <p className="muted small">
        {t(`buyOrders.terms.${currency}`, { days: trading?.openDays, hours: trading?.fillHours })}
        {wantsCopies && inGold && ` ${t('buyOrders.toMailbox')}`}
      </p>
      <FormError error={place.error} />
      <Button type="submit" variant="primary" busy={place.isPending}>
        {t('buyOrders.placeAction')}
      </Button>
    </form>
  );
}
