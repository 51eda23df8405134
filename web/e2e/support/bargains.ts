import type { Schemas } from '@/api/types';
import type { World } from './world';

type Terms = Partial<Schemas['NewAuction']>;

/** A new player's auction of one copy, in gold unless the terms say otherwise. */
export async function auctioned(world: World, itemId = 'elmo-bronze', terms: Terms = {}) {
  const seller = await world.player({ items: [{ itemId }] }, 'Cléber');
  const { id } = await world.call<Schemas['Auction']>(
    'POST /api/market/auctions',
    {
      inventoryItemId: seller.copies[0]?.id,
      currency: 'gold',
      startingBid: 100,
      hours: 2,
      ...terms,
    },
    seller,
  );
  return { seller, id, path: `/market/auctions?auction=${id}` };
}

export const bid = (world: World, bidder: { token: string }, id: string, amount: number) =>
  world.call(`POST /api/market/auctions/${id}/bids`, { amount }, bidder);

/** Five rubies for R$20. */
export async function listedRubies(world: World) {
  const seller = await world.seller('Bazar', { items: [{ itemId: 'rubi', quantity: 5 }] });
  const { id } = await world.list(seller, { itemId: 'rubi', quantity: 5, priceCents: 2000 });
  return { seller, id, path: `/market?listing=${id}` };
}

export const offer = (
  world: World,
  buyer: { token: string },
  listingId: string,
  priceCents = 1500,
) => world.call<Schemas['Offer']>('POST /api/market/offers', { listingId, priceCents }, buyer);
