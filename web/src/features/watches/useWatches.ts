import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/api/client';
import { usePlayerId } from '@/api/session';

export function useWatches() {
  return useQuery({
    queryKey: ['watches'],
    queryFn: () => unwrap(api.GET('/api/market/watches')),
    select: ({ watches }) => watches,
    enabled: usePlayerId() !== undefined,
  });
}
