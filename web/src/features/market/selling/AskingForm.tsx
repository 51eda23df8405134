import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import type { Copy } from '@/api/types';
import { Amount } from '@/features/items/Amount';
import { tradableUnits, wearsBoundGear } from '@/features/items/bound';
import { money } from '@/i18n/format';
import { Button, FormError, Notice, TextField } from '@/ui';
import { count } from '@/ui/schemas';
import { priceFields, unitPriceText } from '../price/price';
import { priceInput, priceSchema, typedPrice } from '../price/typing';
import { StopsHunt } from '../StopsHunt';
import { useSellerTerms } from '../useSellerTerms';
import { MoreCopies } from './MoreCopies';
import { Proceeds } from '../Proceeds';
import { goodsFields, marketIdentity, type Sellable } from './sellable';
import { Suggestion } from './Suggestion';
import { useAskingPrice } from './useAskingPrice';
import { useListGoods } from './useListGoods';
import { useLowPriceQuestion } from './useLowPriceQuestion';

export interface AskingFormProps {
  goods: Sellable;
  /** Copies of the same item and quality, which can be listed with it. */
  others?: Copy[];
  currency?: string;
  onListed: () => void;
}

export function AskingForm({ goods, others = [], currency, onListed }: AskingFormProps) {
  const { t } = useTranslation('market');
  const terms = useSellerTerms();
  const isHero = 'level' in goods;
  const isStack = 'quantity' in goods;
  const owned = isStack ? tradableUnits(goods) : 1;
  const wearsBound = isHero && wearsBoundGear(goods);
  const [pickedIds, setPickedIds] = useState<string[]>([]);
  const otherIds = pickedIds.filter((picked) => others.some(({ id }) => id === picked));
  const listings = otherIds.length + 1;
  const units = count.refine((quantity) => quantity <= owned, t('sell.owned', { owned }));
  const {
    register,
    handleSubmit,
    watch,
    setValue,
    resetField,
    formState: { errors, isSubmitting },
  } = useForm({
    resolver: zodResolver(z.object({ price: useAskingPrice(currency), quantity: units })),
    defaultValues: { price: '', quantity: String(owned) },
  });
  // A figure that was typed for reais must not be taken for gold.
  useEffect(() => resetField('price'), [currency, resetField]);

  const list = useListGoods(onListed);
  const lowPrice = useLowPriceQuestion();
  const priced = { ...marketIdentity(goods), currency };
  const submit = handleSubmit(({ price, quantity }) =>
    lowPrice.check({ ...priced, quantity }, price, () =>
      list.start({ ...goodsFields(goods, quantity, otherIds), ...priceFields(price, currency) }),
    ),
  );

  const price = priceSchema(currency).safeParse(watch('price')).data ?? 0;
  const quantity = units.safeParse(watch('quantity')).data ?? owned;
  function priceHint() {
    if (isHero) return t('heroes.withGear');
    if (quantity > 1 && price > 0)
      return t('each', { price: unitPriceText(price, quantity, currency) });
    return currency ? undefined : t('sell.value', { value: money(goods.valueCents) });
  }
  return (
    <>
      <form className="stack" noValidate onSubmit={submit}>
        {others.length > 0 && (
          <MoreCopies others={others} chosenIds={otherIds} onChange={setPickedIds} />
        )}
        <div className="fields">
          {isStack && (
            <TextField
              label={t('quantity')}
              inputMode="numeric"
              error={errors.quantity}
              {...register('quantity')}
            />
          )}
          <TextField
            {...priceInput(t(listings > 1 ? 'sell.priceOfEach' : 'sell.price'), currency)}
            hint={priceHint()}
            error={errors.price}
            {...register('price')}
          />
        </div>
        <Suggestion
          priced={{ ...priced, quantity }}
          onUse={(price) =>
            setValue('price', typedPrice(price, currency), { shouldValidate: true })
          }
        />
        {terms && (
          <Proceeds
            {...{ price, currency, listings }}
            rows={[
              [
                t('sell.cost'),
                <Amount currency="diamonds" value={terms.listingDiamonds * listings} />,
              ],
              [t('sell.shownFor'), `${terms.shownHours} h`],
            ]}
          />
        )}
        {isHero && <StopsHunt hero={goods} />}
        {wearsBound && <Notice tone="warn">{t('heroes.wearsBound')}</Notice>}
        <FormError error={list.error} />
        <Button
          type="submit"
          variant="primary"
          disabled={wearsBound}
          busy={isSubmitting || list.isPending}
        >
          {listings > 1 ? t('sell.actionMany', { copies: listings }) : t('sell.action')}
        </Button>
      </form>
      {lowPrice.question}
    </>
  );
}
