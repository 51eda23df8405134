import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from '@/api/client';
import type { Quality } from '@/api/types';

const FRESH_MS = 15_000;

/** What is being priced. A hint is for the whole `quantity`. */
export interface Priced {
  itemId: string;
  quality?: Quality;
  currency?: string;
  quantity?: number;
}

export const hintsQuery = ({ itemId, ...query }: Priced) =>
  queryOptions({
    queryKey: ['hints', itemId, query],
    queryFn: () =>
      unwrap(api.GET('/api/market/hints/{id}', { params: { path: { id: itemId }, query } })),
    staleTime: FRESH_MS,
  });
