import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/api/client';

export function useListing(id: string) {
  return useQuery({
    queryKey: ['listing', id],
    queryFn: () => unwrap(api.GET('/api/market/listings/{id}', { params: { path: { id } } })),
    // What it said on an earlier visit must not pass for how it stands now.
    gcTime: 0,
  });
}
