import { t } from 'i18next';
import { api, unwrap } from '@/api/client';
import type { Schemas } from '@/api/types';
import { useIntent, write } from '@/intent';
import type { News } from '@/ui/announce';

export interface FillProps {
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

export function useFill({ order: { id }, onFilled }: FillProps) {
  return useIntent(
    (body: Schemas['NewFill']) =>
      write.POST('/api/market/buy-orders/{id}/fill', { params: { path: { id } }, body }),
    { done: newsOf, onSuccess: onFilled, inlineError: true },
  );
}
