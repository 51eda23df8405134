import { zodResolver } from '@hookform/resolvers/zod';
import { t } from 'i18next';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { api, unwrap } from '@/api/client';
import type { Schemas } from '@/api/types';
import { tradableUnits } from '@/features/items/bound';
import { useInventory, useRules } from '@/features/items/queries';
import { number } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Async, Button, FormError, TextField } from '@/ui';
import type { News } from '@/ui/announce';
import { count } from '@/ui/schemas';
import { AccountLink } from '../AccountLink';
import { GoldProceeds } from '../GoldProceeds';
import { PixProceeds } from '../PixProceeds';
import { useIsLinked } from '../useAccountLink';
import { OrderLine } from './OrderLine';

interface FillProps {
  order: Schemas['BuyOrder'];
  onFilled: () => void;
}

/** The reply comes whether or not Mercado Pago made the buyer's Pix, so the order has to say. */
async function newsOf({ fill }: Schemas['BuyOrder']): Promise<News> {
  const id = fill?.orderId;
  if (!id) return t('market:buyOrders.sold');
  const { status } = await unwrap(api.GET('/api/orders/{id}', { params: { path: { id } } }));
  if (status === 'pending') return t('market:buyOrders.sent');
  if (status === 'failed') return { caution: t('market:buyOrders.noPix') };
  return { caution: t('market:buyOrders.standing', { status: t(`orders:status.${status}`) }) };
}

export function Fill({ order, onFilled }: FillProps) {
  const inventory = useInventory();
  const isLinked = useIsLinked();
  if (order.unitPriceGold == null && !isLinked) return <AccountLink />;
  return (
    <Async query={inventory}>
      {({ pouch }) => (
        <FillForm
          {...{ order, onFilled }}
          owned={pouch.filter(({ itemId }) => itemId === order.itemId).map(tradableUnits)[0] ?? 0}
        />
      )}
    </Async>
  );
}

function FillForm({ order, owned, onFilled }: FillProps & { owned: number }) {
  const { t } = useTranslation('market');
  const hours = useRules().data?.trading?.fillHours;
  const { id, remaining, unitPriceGold, unitPriceCents } = order;
  const most = Math.min(owned, remaining);
  const schema = z.object({
    quantity: count.refine((quantity) => quantity <= most, t('atMost', { most })),
  });
  const {
    register,
    handleSubmit,
    watch,
    formState: { errors },
  } = useForm({
    resolver: zodResolver(schema),
    defaultValues: { quantity: String(most) },
  });
  const fill = useIntent(
    (body: Schemas['NewFill']) =>
      write.POST('/api/market/buy-orders/{id}/fill', { params: { path: { id } }, body }),
    {
      done: newsOf,
      onSuccess: onFilled,
      inlineError: true,
    },
  );
  const quantity = count.safeParse(watch('quantity')).data ?? 0;
  return (
    <form className="stack" noValidate onSubmit={handleSubmit((body) => fill.start(body))}>
      <div className="row">
        <OrderLine
          order={order}
          note={t('buyOrders.remaining', {
            remaining: number(remaining),
            quantity: number(order.quantity),
          })}
        />
      </div>
      <TextField
        label={t('quantity')}
        hint={t('sell.owned', { owned })}
        inputMode="numeric"
        error={errors.quantity}
        {...register('quantity')}
      />
      {unitPriceGold == null ? (
        <>
          <PixProceeds cents={quantity * (unitPriceCents ?? 0)} />
          <p className="muted small">{t('buyOrders.fillText', { hours })}</p>
        </>
      ) : (
        <GoldProceeds gold={quantity * unitPriceGold} />
      )}
      <FormError error={fill.error} />
      <Button type="submit" variant="primary" disabled={owned === 0} busy={fill.isPending}>
        {t('buyOrders.fill')}
      </Button>
    </form>
  );
}
