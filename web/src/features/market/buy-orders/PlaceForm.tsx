import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useIsMinor } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { Amount } from '@/features/items/Amount';
import type { Look } from '@/features/items/look';
import { useRules } from '@/features/items/queries';
import { money } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Button, Facts, FormError, Segmented, SelectField, TextField } from '@/ui';
import { count, reais, text } from '@/ui/schemas';

const CURRENCIES = ['gold', 'reais'] as const;

export function PlaceForm({ wares, onPlaced }: { wares: Look[]; onPlaced: () => void }) {
  const { t } = useTranslation('market');
  const [currency, setCurrency] = useState<(typeof CURRENCIES)[number]>('gold');
  const trading = useRules().data?.trading;
  const isMinor = useIsMinor();
  const inGold = currency === 'gold';
  const schema = z.object({ itemId: text(200), quantity: count, price: inGold ? count : reais });
  const {
    register,
    handleSubmit,
    watch,
    formState: { errors },
  } = useForm({
    resolver: zodResolver(schema),
    defaultValues: { itemId: wares[0]?.itemId ?? '', quantity: '', price: '' },
  });
  const place = useIntent(
    (body: Schemas['NewBuyOrder']) => write.POST('/api/market/buy-orders', { body }),
    {
      done: () => t('buyOrders.placed'),
      onSuccess: onPlaced,
      inlineError: true,
    },
  );
  const submit = handleSubmit(({ price, ...goods }) =>
    place.start({ ...goods, ...(inGold ? { unitPriceGold: price } : { unitPriceCents: price }) }),
  );
  const typed = schema.safeParse(watch()).data;
  const total = typed ? typed.price * typed.quantity : 0;
  return (
    <form className="stack" noValidate onSubmit={submit}>
      <SelectField
        label={t('buyOrders.item')}
        options={wares.map(({ itemId, name }) => ({ value: itemId, label: name }))}
        error={errors.itemId}
        {...register('itemId')}
      />
      {!isMinor && (
        <Segmented
          label={t('buyOrders.payIn')}
          value={currency}
          onChange={setCurrency}
          options={CURRENCIES.map((value) => ({ value, label: t(`buyOrders.currency.${value}`) }))}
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
      </p>
      <FormError error={place.error} />
      <Button type="submit" variant="primary" busy={place.isPending}>
        {t('buyOrders.placeAction')}
      </Button>
    </form>
  );
}
