import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/api/client';
import { usePolling } from '@/api/polling';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';

const HOLDING: Schemas['OrderStatus'][] = ['creating', 'pending', 'needsReview'];

/** A listing does not say who holds it, so the player's latest orders are asked. */
export function useOwnHolds(listings: Schemas['Listing'][]) {
  const playerId = usePlayerId();
  const { data, isFetching, isFetchedAfterMount } = useQuery({
    queryKey: ['own-holds'],
    queryFn: () =>
      unwrap(api.GET('/api/orders', { params: { query: { role: 'buyer', limit: 50 } } })),
    enabled: playerId !== undefined && listings.some(({ status }) => status === 'held'),
  });
  usePolling(['own-holds']);
  const orderFor = ({ id, status }: Schemas['Listing']) =>
    status === 'held'
      ? data?.orders.find((order) => order.listingId === id && HOLDING.includes(order.status))
      : undefined;
  return { orderFor, isChecking: isFetching && !isFetchedAfterMount };
}
