import { auctioned, listedRubies, offer } from '../support/bargains';
import type { World } from '../support/world';
import { asPlayer, visit, type Walks } from './walk';

async function offered(world: World) {
  const { seller, id } = await listedRubies(world);
  const buyer = await world.player();
  await offer(world, buyer, id);
  return { seller, buyer };
}

export const bargains = {
  'POST /api/market/offers': {
    says: 'Your offer was sent.',
    arrange: async (world) =>
      visit(
        await world.player(),
        (await listedRubies(world)).path,
        'Make an offer',
        ['Your offer', '15'],
        'Send the offer',
      ),
  },
  'POST /api/market/offers/{id}/accept': {
    says: 'The buyer now has a Pix to pay.',
    arrange: async (world) =>
      visit((await offered(world)).seller, '/market/offers', 'Accept', 'Accept R$15.00'),
  },
  'POST /api/market/offers/{id}/decline': {
    says: 'You declined the offer.',
    arrange: async (world) => visit((await offered(world)).seller, '/market/offers', 'Decline'),
  },
  'POST /api/market/offers/{id}/cancel': {
    says: 'Your offer is withdrawn.',
    arrange: async (world) => visit((await offered(world)).buyer, '/market/offers', 'Withdraw'),
  },
  'PUT /api/market/watches/{id}': {
    says: 'is on your watch list.',
    arrange: asPlayer(
      undefined,
      '/market/items/rubi',
      'Watch',
      ['Price of one', '3'],
      'Save the watch',
    ),
  },
  'DELETE /api/market/watches/{id}': {
    says: 'is off your watch list.',
    arrange: async (world) => {
      const player = await world.player();
      await world.call('PUT /api/market/watches/rubi', { priceCents: 300 }, player);
      return visit(player, '/market/watches', 'Remove');
    },
  },
  'POST /api/market/auctions': {
    says: 'Your auction is open.',
    arrange: asPlayer(
      { items: [{ itemId: 'elmo-bronze' }] },
      '/market/auctions',
      'Auction an item',
      /^Bronze Helm/,
      ['Starting bid', '100'],
      'Start the auction',
    ),
  },
  'POST /api/market/auctions/{id}/bids': {
    says: 'Your bid is placed.',
    arrange: async (world) =>
      visit(await world.player({ gold: 500 }), (await auctioned(world)).path, 'Bid'),
  },
  'POST /api/market/auctions/{id}/cancel': {
    says: 'The auction is cancelled',
    arrange: async (world) => {
      const { seller, path } = await auctioned(world);
      return visit(seller, path, 'Cancel the auction');
    },
  },
} satisfies Walks;
