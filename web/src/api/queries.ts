import {
  QueryClient,
  useInfiniteQuery,
  useMutation,
  useQuery,
  type QueryKey,
} from '@tanstack/react-query';
import { toast } from 'sonner';
import { api, unwrap, type Reply } from './client';
import { config } from './config';
import { explain } from './explain';
import { isUnanswered } from './problem';
import { onPlayerChange, usePlayerId } from './session';

const INDEX_LAG_MS = 1200;
const STATUS_POLL_MS = 60_000;
/** Published content seldom changes. */
export const CATALOG_FRESH_MS = 60_000;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 2 && isUnanswered(error),
    },
    // The transport retries writes, under one key. A bet must not wait offline and fire later.
    // Nothing reads a past write, and a long run of spins would hold every reply.
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});

onPlayerChange(() => queryClient.clear());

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

export interface ActionOptions<Data, Input> {
  onSuccess?: (data: Data, input: Input) => void;
  /** The caller refreshes the screen after its animation, so that nothing gives the result away. */
  suspense?: boolean;
  /** The caller shows the error in its form, instead of a toast. */
  inlineError?: boolean;
}

/** A write: shows its error, and refreshes the screen either way. */
export function useAction<Data, Input = void>(
  send: (input: Input) => Reply<Data>,
  options: ActionOptions<Data, Input> = {},
) {
  return useMutation({
    mutationFn: (input: Input) => unwrap(send(input)),
    onSuccess: async (data, input) => {
      options.onSuccess?.(data, input);
      if (!options.suspense) await refreshScreen();
    },
    onError: (error) => {
      if (!options.inlineError) toast.error(explain(error));
      void refreshScreen();
    },
  });
}

/** A list that the server pages by cursor. */
export function usePaged<Page extends { nextCursor?: string | null }, Row>(
  queryKey: QueryKey,
  load: (cursor: string | undefined) => Reply<Page>,
  rowsOf: (page: Page) => Row[],
  options: { refetchInterval?: number; staleTime?: number } = {},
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
  return { query, rows: query.data?.pages.flatMap(rowsOf) ?? [], first: query.data?.pages[0] };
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

/** It only decides what is offered: the server refuses for itself. */
export const useIsMinor = () => Boolean(useMe().data?.gate.minorUntil);

export const useConfig = () => useQuery({ queryKey: ['config'], queryFn: config }).data;

/** What the operator has paused. It only explains: the server refuses for itself. */
export const useStatus = () =>
  useQuery({
    queryKey: ['status'],
    queryFn: () => unwrap(api.GET('/api/status')),
    refetchInterval: STATUS_POLL_MS,
  }).data;
