import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { create } from 'zustand';
import { api, unwrap } from '@/api/client';
import { usePolling } from '@/api/polling';
import { refreshScreen } from '@/api/queries';
import { currentSession, onPlayerChange } from '@/api/session';
import type { Schemas } from '@/api/types';

type Order = Schemas['Order'];

const CHECKOUT_POLL_MS = 2000;
const ELSEWHERE_POLL_MS = 15_000;
const UNPAID: Order['status'][] = ['creating', 'pending'];
const UNSETTLED: Order['status'][] = [...UNPAID, 'needsReview', 'refundOwed'];

/** The last order that this tab showed to its buyer while it was unpaid. */
const useAwaited = create<{ orderId?: string }>(() => ({}));
const stopAwaiting = () => useAwaited.setState({ orderId: undefined });
onPlayerChange(stopAwaiting);

const isOwnUnpaid = ({ buyerId, status }: Order) =>
  buyerId === currentSession()?.playerId && UNPAID.includes(status);

/** A buyer who is paying does not wait for a turn to poll. The Pix expires, which bounds this. */
function useOrderEvery(pollMs: number, id: string | undefined) {
  return useQuery({
    queryKey: ['order', id],
    queryFn: id
      ? () => unwrap(api.GET('/api/orders/{id}', { params: { path: { id } } }))
      : skipToken,
    refetchInterval: ({ state: { data } }) => (data && isOwnUnpaid(data) ? pollMs : false),
  });
}

/** Has the first of these orders that the player has yet to pay followed from any screen. */
export function useAwaitPayment(orders: Order[]) {
  const orderId = orders.find(isOwnUnpaid)?.orderId;
  useEffect(() => {
    if (orderId) useAwaited.setState({ orderId });
  }, [orderId]);
}

/** An order at the checkout. */
export function useOrder(id: string) {
  const query = useOrderEvery(CHECKOUT_POLL_MS, id);
  const order = query.data;
  usePolling(['order', id], { enabled: order !== undefined && UNSETTLED.includes(order.status) });
  useAwaitPayment(order ? [order] : []);
  return query;
}

/** Shows a payment to a buyer who has left the checkout, on whatever screen they are. */
export function useAwaitedPayment() {
  const order = useOrderEvery(ELSEWHERE_POLL_MS, useAwaited().orderId).data;
  const hasEnded = order !== undefined && !isOwnUnpaid(order);
  useEffect(() => {
    if (!hasEnded) return;
    stopAwaiting();
    void refreshScreen();
  }, [hasEnded]);
}
