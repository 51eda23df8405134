import { api } from '@/api/client';
import { usePaged } from '@/api/queries';
import type { paths } from '@/api/schema';

const POLL_MS = 30_000;

type Search = NonNullable<paths['/api/market/listings']['get']['parameters']['query']>;

export function useListings(query: Search) {
  return usePaged(
    ['listings', query],
    (cursor) => api.GET('/api/market/listings', { params: { query: { ...query, cursor } } }),
    (page) => page.listings,
    { refetchInterval: POLL_MS },
  );
}
