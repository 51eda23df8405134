import { useQuery } from '@tanstack/react-query';
import { api, unwrap, type Reply } from '@/api/client';
import { usePolling } from '@/api/polling';
import { useIsPresent } from '@/api/presence';
import { usePaged, useStatus } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';

/** `endsHereAt` is its end by this device's clock, which can be minutes off the server's. */
export type Auction = Schemas['Auction'] & { endsHereAt: number };

const BIDDING_POLL_MS = 3000;
const FRESH_MS = 15_000;

export const isOpen = ({ status }: Auction) => status === 'open';

const WHILE_OPEN = { polls: isOpen };

const timed = (auction: Schemas['Auction']): Auction => ({
  ...auction,
  endsHereAt: Date.now() + Date.parse(auction.endsAt) - Date.parse(auction.at),
});

async function timedPage(reply: Reply<Schemas['AuctionPage']>) {
  const page = await unwrap(reply);
  return { data: { ...page, auctions: page.auctions.map(timed) } };
}

export function useAuction(id: string) {
  const isPresent = useIsPresent();
  const query = useQuery({
    queryKey: ['auction', id],
    queryFn: () =>
      unwrap(api.GET('/api/market/auctions/{id}', { params: { path: { id } } })).then(timed),
    refetchInterval: ({ state: { data } }) =>
      isPresent && data && isOpen(data) ? BIDDING_POLL_MS : false,
    // The bid of an earlier visit must not pass for the highest.
    gcTime: 0,
  });
  usePolling(['auction', id], {
    enabled: query.data !== undefined && isOpen(query.data),
    freshMs: FRESH_MS,
  });
  return query;
}

export function useOpenAuctions(itemId?: string) {
  return usePaged(
    ['auctions', itemId],
    (cursor) =>
      timedPage(api.GET('/api/market/auctions', { params: { query: { itemId, cursor } } })),
    (page) => page.auctions,
    WHILE_OPEN,
  );
}

export function useMyAuctions(role: 'seller' | 'bidder', { polls }: { polls: boolean }) {
  return usePaged(
    ['my-auctions', role],
    (cursor) =>
      timedPage(api.GET('/api/market/auctions/mine', { params: { query: { role, cursor } } })),
    (page) => page.auctions,
    { ...(polls && WHILE_OPEN), enabled: usePlayerId() !== undefined },
  );
}

/** An auction names only its highest bidder, so the player's latest bids are asked. */
export function useHasBid({ id }: Auction) {
  return useMyAuctions('bidder', { polls: false }).rows.some((auction) => auction.id === id);
}

/** It only decides what is offered: the server refuses for itself. */
export const useIsPaused = () => Boolean(useStatus()?.paused.includes('auctions'));
