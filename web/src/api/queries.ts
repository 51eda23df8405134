import {
  focusManager,
  QueryClient,
  useInfiniteQuery,
  useMutation,
  useQuery,
  type QueryKey,
} from '@tanstack/react-query';
import { toast } from 'sonner';
import { usePreferences } from '@/ui/preferences';
import { api, unwrap, type Reply } from './client';
import { config } from './config';
import { explain } from './explain';
import { noteMechanics } from './mechanics';
import { usePolling } from './polling';
import { isUnanswered } from './problem';
import { onPlayerChange, usePlayerId } from './session';
import type { Schemas } from './types';

const INDEX_LAG_MS = 1200;
const STATUS_FRESH_MS = 180_000;
/** Published content seldom changes. */
export const CATALOG_FRESH_MS = 60_000;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: 'always',
      refetchOnReconnect: () => focusManager.isFocused(),
      retry: (failures, error) => failures < 2 && isUnanswered(error),
    },
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});

onPlayerChange(() => queryClient.clear());
// Replies hold the names of content in the language that they were read in.
usePreferences.subscribe((now, before) => {
  if (now.language !== before.language) void queryClient.invalidateQueries();
});

/** Reads again all that is on screen, but for published content: keys that begin with `catalog`. */
export function refreshScreen() {
  // Lists come from indexes, which can be a moment behind the write.
  setTimeout(() => {
    void queryClient.invalidateQueries({
      predicate: ({ meta, queryKey }) => meta?.paged === true && queryKey[0] !== 'catalog',
    });
  }, INDEX_LAG_MS);
  return queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'catalog' });
}

/** A read that a button asks for, and that ends in a file. */
export function useDownload<Input = void>(download: (input: Input) => Promise<void>) {
  return useMutation({ mutationFn: download, onError: (error) => toast.error(explain(error)) });
}

interface PagedOptions<Row> {
  /** Whether the list is polled: always, or while it has such a row. */
  polls?: boolean | ((row: Row) => boolean);
  /** A pace of its own, outside the turns that polled queries take. */
  refetchInterval?: number | false;
  staleTime?: number;
  enabled?: boolean;
}

/** A list that the server pages by cursor. */
export function usePaged<Page extends { nextCursor?: string | null }, Row>(
  queryKey: QueryKey,
  load: (cursor: string | undefined) => Reply<Page>,
  rowsOf: (page: Page) => Row[],
  { polls = false, ...options }: PagedOptions<Row> = {},
) {
  const query = useInfiniteQuery({
    queryKey,
    queryFn: async ({ pageParam }) => {
      let page = await unwrap(load(pageParam));
      // A page can be empty without being the last.
      while (rowsOf(page).length === 0 && page.nextCursor)
        page = await unwrap(load(page.nextCursor));
      return page;
    },
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    meta: { paged: true },
    ...options,
  });
  const rows = query.data?.pages.flatMap(rowsOf) ?? [];
  usePolling(queryKey, { enabled: typeof polls === 'boolean' ? polls : rows.some(polls) });
  return { query, rows, first: query.data?.pages[0] };
}

export type PagedList<Row> = Omit<
  ReturnType<typeof usePaged<{ nextCursor?: string | null }, Row>>,
  'first'
>;

export const meQuery = {
  queryKey: ['me'],
  queryFn: () => unwrap(api.GET('/api/me')),
  staleTime: 5000,
};

export function useMe() {
  return useQuery({ ...meQuery, enabled: usePlayerId() !== undefined });
}

/** One fact about the player. Unlike `useMe`, it does not render again at each change of the wallet. */
function useIsMe(select: (me: Schemas['Me']) => boolean) {
  return useQuery({ ...meQuery, enabled: usePlayerId() !== undefined, select }).data ?? false;
}

export const useIsStaff = () => useIsMe(({ role }) => role !== 'player');

/** It only decides what is offered: the server refuses for itself. */
export const useIsMinor = () => useIsMe(({ gate }) => Boolean(gate.minorUntil));

export const useConfig = () => useQuery({ queryKey: ['config'], queryFn: config }).data;

export const statusQuery = {
  queryKey: ['status'],
  queryFn: async () => {
    const status = await unwrap(api.GET('/api/status'));
    noteMechanics(status.mechanics);
    return status;
  },
};

/** What is paused, and which events run. It only explains: the server refuses for itself. */
export function useStatus() {
  usePolling(statusQuery.queryKey, { freshMs: STATUS_FRESH_MS });
  return useQuery(statusQuery).data;
}
