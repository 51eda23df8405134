import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/api/client';
import type { Schemas } from '@/api/types';
import { useIntent, write } from '@/intent';

export const campQuery = { queryKey: ['camp'], queryFn: () => unwrap(api.GET('/api/camp')) };

export const useCamp = () => useQuery(campQuery);

export function useSetParty() {
  return useIntent((body: Schemas['PartyChoice']) => write.PUT('/api/camp/party', { body }));
}
