import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';
import { usePolling } from '@/api/polling';
import { CATALOG_FRESH_MS } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { number } from '@/i18n/format';
import { useIntent, write } from '@/intent';

export function useStages() {
  return useQuery({
    queryKey: ['catalog', 'stages'],
    queryFn: () => unwrap(api.GET('/api/stages')),
    staleTime: CATALOG_FRESH_MS,
  });
}

/** With the moment that it came, so that time is counted from it and never from the device's date. */
export type Status = Schemas['HuntStatus'] & { receivedAt: number };

export const huntQuery = {
  queryKey: ['hunt'],
  queryFn: async (): Promise<Status> => ({
    ...(await unwrap(api.GET('/api/hunt'))),
    receivedAt: Date.now(),
  }),
};

export function useHunt() {
  const query = useQuery(huntQuery);
  usePolling(['hunt'], { enabled: Boolean(query.data?.hunt) });
  return query;
}

/** What the party, as it is now, would earn on a stage. */
export function useQuote(query: { stageId: string; difficulty: string }) {
  return useQuery({
    queryKey: ['hunt', 'quote', query],
    queryFn: () => unwrap(api.GET('/api/hunt/quote', { params: { query } })),
  });
}

const paid = ({ gold, xp }: Schemas['Earnings']) => ({ gold: number(gold), xp: number(xp) });

/** Starting a hunt settles the one before it. */
export function useStartHunt(onSuccess?: () => void) {
  const { t } = useTranslation('hunt');
  return useIntent((body: Schemas['HuntStart']) => write.POST('/api/hunt/start', { body }), {
    done: (result) => (result.kills > 0 ? t('movedOn', paid(result)) : t('started')),
    onSuccess,
  });
}

export function useStopHunt() {
  const { t } = useTranslation('hunt');
  return useIntent(() => write.POST('/api/hunt/stop'), {
    done: (result) => t('stopped', paid(result)),
  });
}
