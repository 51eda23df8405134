import type { Schemas } from '@/api/types';
import type { World } from '../support/world';
import { asPlayer, visit, within, type Step, type Walks } from './walk';

const RUBIES = { diamonds: 500, items: [{ itemId: 'rubi', quantity: 50 }] };
const confirm = (name: string) => within('[role=dialog]', '', name);

async function listed(world: World) {
  const seller = await world.seller('Bazar', RUBIES);
  const { id } = await world.list(seller, { itemId: 'rubi', quantity: 1, priceCents: 300 });
  return { seller, id };
}

async function withSpareHero(world: World) {
  const owner = await world.player({ gold: 2500 });
  const { heroId } = await world.call<Schemas['CampChange']>(
    'POST /api/heroes',
    { vocation: 'rogue' },
    owner,
  );
  return { owner, heroId: heroId ?? '' };
}

async function forHire(world: World) {
  const { owner, heroId } = await withSpareHero(world);
  await world.call('POST /api/market/rentals', { heroId, priceGold: 100, hours: 2 }, owner);
  return owner;
}

async function wanting(world: World) {
  const buyer = await world.player({ gold: 1000 });
  await world.call(
    'POST /api/market/buy-orders',
    { itemId: 'rubi', quantity: 20, unitPriceGold: 50 },
    buyer,
  );
  return buyer;
}

export const trade = {
  'POST /api/payments/pix': {
    says: 'Your order is open',
    repeats: true,
    arrange: asPlayer(undefined, '/store', '1,000 diamonds: R$4.90'),
  },
  'POST /api/orders/{id}/cancel': {
    says: 'The order was cancelled.',
    arrange: async (world) => {
      const player = await world.player();
      return visit(
        player,
        `/orders/${(await world.order(player)).orderId}`,
        'Cancel the order',
        confirm('Cancel the order'),
      );
    },
  },
  'POST /api/cash-outs': {
    says: 'Your cash-out was requested.',
    arrange: asPlayer(
      { creditsCents: 5000 },
      '/cash-outs',
      ['Amount (R$)', '10'],
      ['Pix key', 'aurora@example.com'],
      'Cash out',
      'Confirm',
    ),
  },
  'POST /api/cash-outs/{id}/cancel': {
    says: 'The cash-out was cancelled',
    arrange: async (world) => {
      const player = await world.player({ creditsCents: 500 });
      await world.call('POST /api/cash-outs', { amountCents: 500, pixKey: player.email }, player);
      return visit(player, '/cash-outs', 'Cancel');
    },
  },
  'POST /api/mercadopago/connect': {
    says: 'Opening Mercado Pago',
    repeats: true,
    arrange: async (world) => {
      // A reply without content leaves the browser on the game's page.
      const stay: Step = async (page) => {
        await page.route(`${world.backend.sandboxUrl}/**`, (route) =>
          route.fulfill({ status: 204 }),
        );
      };
      return visit(await world.player(), '/market/listings', stay, 'Link Mercado Pago');
    },
  },
  'DELETE /api/mercadopago/link': {
    arrange: async (world) =>
      visit(await world.seller('Bazar', {}), '/market/listings', 'Unlink', confirm('Unlink')),
  },
  'PUT /api/market/shop': {
    says: 'Saved.',
    repeats: true,
    arrange: asPlayer(undefined, '/market/listings', ['Shop name', 'Bazar'], 'Save'),
  },
  'POST /api/market/listings': {
    says: 'It is on the market.',
    repeats: true,
    arrange: async (world) =>
      visit(
        await world.seller('Bazar', RUBIES),
        '/market/listings?sell=rubi',
        ['Quantity', '1'],
        ['Total price', '4'],
        'List for sale',
      ),
  },
  'POST /api/market/listing-batches': {
    says: '2 copies are on the market.',
    arrange: async (world) => {
      const seller = await world.seller('Bazar', {
        items: [{ itemId: 'elmo-bronze', quantity: 2 }],
      });
      return visit(
        seller,
        `/market/listings?sell=${seller.copies[0]?.id ?? ''}`,
        'Add 1 more',
        ['Price of each', '40'],
        'List 2 copies',
      );
    },
  },
  'POST /api/market/listings/{id}/reprice': {
    says: 'The price is now R$4.00.',
    repeats: true,
    arrange: async (world) =>
      visit(
        (await listed(world)).seller,
        '/market/listings',
        'Change the price',
        ['New total price', '4'],
        'Set the price',
      ),
  },
  'POST /api/market/listings/{id}/buy': {
    says: 'You bought Ruby for 50 gold.',
    repeats: true,
    arrange: async (world) => {
      const lot = { itemId: 'rubi', quantity: 20, currency: 'gold', price: 1000 };
      const { id } = await world.list(await world.player(RUBIES), lot);
      return visit(
        await world.player({ gold: 1000 }),
        `/market?listing=${id}`,
        ['Units to buy', '1'],
        'Buy for 50 gold',
        'Pay 50 gold',
      );
    },
  },
  'POST /api/market/listings/{id}/cancel': {
    arrange: async (world) =>
      visit((await listed(world)).seller, '/market/listings', 'Withdraw', confirm('Withdraw')),
  },
  'POST /api/market/listings/{id}/recover': {
    arrange: async (world) => {
      const { seller, id } = await listed(world);
      await world.call(`POST /api/market/listings/${id}/cancel`, undefined, seller);
      await world.advance(601);
      return visit(seller, '/market/listings', 'Recover');
    },
  },
  'POST /api/market/buy-orders/{id}/fill': {
    says: 'Sold.',
    repeats: true,
    arrange: async (world) => {
      await wanting(world);
      return visit(
        await world.player(RUBIES),
        '/market/buy-orders',
        'Sell Ruby',
        ['Quantity', '1'],
        'Sell',
      );
    },
  },
  'POST /api/market/buy-orders': {
    says: 'Your order is open.',
    repeats: true,
    arrange: asPlayer(
      { gold: 9000 },
      '/market/items/rubi',
      'Place an order',
      ['Quantity', '2'],
      ['Price of one', '100'],
      'Place the order',
    ),
  },
  'POST /api/market/buy-orders/{id}/cancel': {
    arrange: async (world) => visit(await wanting(world), '/market/buy-orders', 'Cancel'),
  },
  'POST /api/market/rentals/{id}/rent': {
    says: 'now fights for you',
    arrange: async (world) => {
      await forHire(world);
      return visit(await world.player({ gold: 100 }), '/market/rentals', /^See /, /^Rent for/);
    },
  },
  'POST /api/market/rentals': {
    says: 'Your hero is for hire.',
    arrange: async (world) => {
      const { owner, heroId } = await withSpareHero(world);
      return visit(
        owner,
        `/market/rentals?offer=${heroId}`,
        ['Total price', '100'],
        'Offer for hire',
      );
    },
  },
  'POST /api/market/rentals/{id}/cancel': {
    arrange: async (world) => visit(await forHire(world), '/market/rentals', 'Withdraw'),
  },
} satisfies Walks;
