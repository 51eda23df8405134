import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/api/client';
import { CATALOG_FRESH_MS } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { useIntent, write } from '@/intent';

const POLL_MS = 30_000;

export function useStages() {
  return useQuery({
    queryKey: ['catalog', 'stages'],
    queryFn: () => unwrap(api.GET('/api/stages')),
    staleTime: CATALOG_FRESH_MS,
  });
}

/** With the moment that it came, so that time is counted from it and never from the device's date. */
export type Status = Schemas['HuntStatus'] & { receivedAt: number };

export function useHunt() {
  return useQuery({
    queryKey: ['hunt'],
    queryFn: async (): Promise<Status> => ({
      ...(await unwrap(api.GET('/api/hunt'))),
      receivedAt: Date.now(),
    }),
    refetchInterval: ({ state }) => (state.data?.hunt ? POLL_MS : false),
  });
}

export function useStartHunt(onSuccess?: () => void) {
  return useIntent((body: Schemas['HuntStart']) => write.POST('/api/hunt/start', { body }), {
    onSuccess,
  });
}
