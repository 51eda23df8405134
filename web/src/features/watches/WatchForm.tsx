import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useUses } from '@/api/mechanics';
import type { Schemas } from '@/api/types';
import { QUALITIES } from '@/features/items/taxonomy';
import { stacks } from '@/features/market/item/stacks';
import { CurrencyChoice } from '@/features/market/price/CurrencyChoice';
import { priceFields } from '@/features/market/price/price';
import { priceInput, priceSchema, typedPrice } from '@/features/market/price/typing';
import { useIntent, write } from '@/intent';
import { Button, FormError, SelectField, TextField } from '@/ui';

export type WatchTerms = Partial<Pick<Schemas['Watch'], 'currency' | 'price' | 'minQuality'>>;

interface WatchFormProps {
  item: Schemas['CatalogItem'];
  initial: WatchTerms;
  onSaved: () => void;
}

export function WatchForm({ item, initial, onSaved }: WatchFormProps) {
  const { t } = useTranslation(['watches', 'items']);
  const [currency, setCurrency] = useState(initial.currency ?? undefined);
  const hasQuality = useUses()('crafting') && !stacks(item);
  const schema = z.object({ price: priceSchema(currency), minQuality: z.string() });
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({
    resolver: zodResolver(schema),
    defaultValues: {
      price: initial.price ? typedPrice(initial.price, initial.currency) : '',
      minQuality: initial.minQuality ?? '',
    },
  });
  const save = useIntent(
    ({ price, minQuality }: z.output<typeof schema>) =>
      write.PUT('/api/market/watches/{id}', {
        params: { path: { id: item.id } },
        body: {
          ...priceFields(price, currency),
          minQuality: QUALITIES.find((quality) => quality === minQuality),
        },
      }),
    { done: () => t('saved', { name: item.name }), onSuccess: onSaved, inlineError: true },
  );
  return (
    <form className="stack" noValidate onSubmit={handleSubmit((terms) => save.start(terms))}>
      <p className="muted small">{t('text')}</p>
      <CurrencyChoice label={t('currency')} value={currency} onChange={setCurrency} />
      <TextField
        {...priceInput(t('price'), currency)}
        error={errors.price}
        {...register('price')}
      />
      {hasQuality && (
        <SelectField
          label={t('minQuality')}
          options={[
            { value: '', label: t('anyQuality') },
            ...QUALITIES.map((value) => ({ value, label: t(`items:quality.${value}`) })),
          ]}
          {...register('minQuality')}
        />
      )}
      <FormError error={save.error} />
      <Button type="submit" variant="primary" busy={save.isPending}>
        {t('save')}
      </Button>
    </form>
  );
}
