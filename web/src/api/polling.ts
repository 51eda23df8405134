import {
  focusManager,
  hashKey,
  type InfiniteData,
  type Query,
  type QueryClient,
  type QueryKey,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import { followPresence } from './presence';

/** One read for each turn is under two a minute, with room left to renew the token. */
const TURN_MS = 35_000;
const USUAL_FRESH_MS = 60_000;
/** A player who comes back is not shown anything older. */
const FRESH_ON_RETURN_MS = 15_000;

interface Wish {
  queryHash: string;
  freshMs: number;
}

const wishes = new Set<Wish>();

/**
 * Keeps a query up to date while its screen is open. All such queries take turns, so polling one more
 * adds no request. It asks for a turn once its data is older than `freshMs`.
 */
export function usePolling(queryKey: QueryKey, { enabled = true, freshMs = USUAL_FRESH_MS } = {}) {
  const queryHash = hashKey(queryKey);
  useEffect(() => {
    if (!enabled) return;
    const wish = { queryHash, freshMs };
    wishes.add(wish);
    return () => void wishes.delete(wish);
  }, [queryHash, enabled, freshMs]);
}

/** A failed read counts, or a query that keeps failing would take every turn. */
const ageMs = ({ state }: Query) =>
  Date.now() - Math.max(state.dataUpdatedAt, state.errorUpdatedAt);

/** A list is read again with one request for each of its pages. */
const takesOneRequest = ({ meta, state }: Query) =>
  !meta?.paged || ((state.data as InfiniteData<unknown> | undefined)?.pages.length ?? 1) === 1;

/** Gives the polled queries their turns, until the returned function is called. */
export function startPolling(client: QueryClient) {
  const polled = () =>
    [...wishes].flatMap(({ queryHash, freshMs }) => {
      const query = client.getQueryCache().get(queryHash);
      return query?.isActive() ? { query, overdueMs: ageMs(query) - freshMs } : [];
    });
  const read = ({ queryKey }: Query) =>
    void client.refetchQueries({ queryKey, exact: true }, { cancelRefetch: false });

  const turns = setInterval(() => {
    if (!focusManager.isFocused()) return;
    const [mostOverdue] = polled()
      .filter(({ query, overdueMs }) => overdueMs >= 0 && takesOneRequest(query))
      .sort((a, b) => b.overdueMs - a.overdueMs);
    if (mostOverdue) read(mostOverdue.query);
  }, TURN_MS);

  const stopFollowing = followPresence(() => {
    for (const { query } of polled()) if (ageMs(query) > FRESH_ON_RETURN_MS) read(query);
  });
  return () => {
    clearInterval(turns);
    stopFollowing();
  };
}
