import { api } from '@/api/client';
import { usePaged } from '@/api/queries';
import type { paths } from '@/api/schema';

type Search = NonNullable<paths['/api/market/listings']['get']['parameters']['query']>;

export function useListings(query: Search) {
  return usePaged(
    ['listings', query],
    (cursor) => api.GET('/api/market/listings', { params: { query: { ...query, cursor } } }),
    (page) => page.listings,
    { polls: true },
  );
}
