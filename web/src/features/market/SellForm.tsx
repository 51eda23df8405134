import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import type { Copy, Schemas, Stack } from '@/api/types';
import { HeroLine } from '@/features/heroes/HeroLine';
import { Amount } from '@/features/items/Amount';
import { tradableUnits, wearsBoundGear } from '@/features/items/bound';
import { ItemLine } from '@/features/items/ItemIcon';
import { useRules } from '@/features/items/queries';
import { money } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Button, FormError, Notice, TextField } from '@/ui';
import { count, parseReais, reais } from '@/ui/schemas';
import { PixProceeds } from './PixProceeds';
import { PriceHistory } from './PriceHistory';
import { StopsHunt } from './StopsHunt';
import { useSellerTerms } from './useSellerTerms';

export function SellForm({
  goods,
  onBack,
  onListed,
}: {
  goods: Copy | Stack | Schemas['Hero'];
  onBack: () => void;
  onListed: () => void;
}) {
  const { t } = useTranslation('market');
  const terms = useSellerTerms();
  const { minPriceCents = 0, maxPriceCents = Infinity } = useRules().data?.market ?? {};
  const isHero = 'level' in goods;
  const isStack = 'quantity' in goods;
  const owned = isStack ? tradableUnits(goods) : 1;
  const wearsBound = isHero && wearsBoundGear(goods);
  const schema = z.object({
    price: reais.refine(
      (cents) => cents >= minPriceCents && cents <= maxPriceCents,
      t('sell.priceRange', { min: money(minPriceCents), max: money(maxPriceCents) }),
    ),
    quantity: count.refine((quantity) => quantity <= owned, t('sell.owned', { owned })),
  });
  const {
    register,
    handleSubmit,
    watch,
    formState: { errors },
  } = useForm({
    resolver: zodResolver(schema),
    defaultValues: { price: '', quantity: String(owned) },
  });
  const list = useIntent(
    (body: Schemas['NewListing']) => write.POST('/api/market/listings', { body }),
    {
      done: () => t('sell.done'),
      onSuccess: onListed,
      inlineError: true,
    },
  );
  const submit = handleSubmit(({ price, quantity }) =>
    list.start({
      priceCents: price,
      ...(isStack
        ? { itemId: goods.itemId, quantity }
        : isHero
          ? { heroId: goods.id }
          : { inventoryItemId: goods.id }),
    }),
  );
  return (
    <>
      <form className="stack" noValidate onSubmit={submit}>
        <div className="row">
          {isHero ? <HeroLine hero={goods} /> : <ItemLine item={goods} />}
          <Button size="small" onClick={onBack}>
            {t('sell.change')}
          </Button>
        </div>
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
            label={t('sell.price')}
            hint={
              isHero ? t('heroes.withGear') : t('sell.value', { value: money(goods.valueCents) })
            }
            inputMode="decimal"
            autoComplete="off"
            error={errors.price}
            {...register('price')}
          />
        </div>
        {terms && (
          <PixProceeds
            cents={parseReais(watch('price')) ?? 0}
            rows={[
              [t('sell.cost'), <Amount currency="diamonds" value={terms.listingDiamonds} />],
              [t('sell.shownFor'), `${terms.shownHours} h`],
            ]}
          />
        )}
        {isHero && <StopsHunt hero={goods} />}
        {wearsBound && <Notice tone="warn">{t('heroes.wearsBound')}</Notice>}
        <FormError error={list.error} />
        <Button type="submit" variant="primary" disabled={wearsBound} busy={list.isPending}>
          {t('sell.action')}
        </Button>
      </form>
      <PriceHistory
        itemId={isHero ? `hero:${goods.vocation}` : goods.itemId}
        quality={'quality' in goods ? goods.quality : undefined}
        isStack={isStack}
      />
    </>
  );
}
