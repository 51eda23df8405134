import { asPlayer, visit, within, type Step, type Walks } from './walk';

const SWORD = /^Iron Sword/;
const swords = (quantity: number) => ({ items: [{ itemId: 'espada-ferro', quantity }] });
const SWORD_AND_RUBY = { diamonds: 100, items: [{ itemId: 'espada-ferro' }, { itemId: 'rubi' }] };
const UPGRADED = /Upgrade (succeeded|failed)/;

export const goods = {
  'POST /api/inventory/deposit-all': {
    says: 'Moved: 2.',
    arrange: asPlayer(swords(2), '/inventory', 'Deposit all'),
  },
  'POST /api/inventory/take-all': {
    says: 'Moved: 2.',
    arrange: async (world) => {
      const player = await world.player(swords(2));
      await world.call('POST /api/inventory/deposit-all', {}, player);
      return visit(player, '/inventory', 'Take all');
    },
  },
  'POST /api/inventory/move': {
    says: 'Moved: 1.',
    arrange: asPlayer(swords(1), '/inventory', SWORD, 'To the stash'),
  },
  'POST /api/inventory/lock': { arrange: asPlayer(swords(1), '/inventory', SWORD, 'Lock') },
  'POST /api/inventory/unlock': {
    arrange: async (world) => {
      const player = await world.player(swords(1));
      await world.call(
        'POST /api/inventory/lock',
        { inventoryItemIds: [player.copies[0]?.id] },
        player,
      );
      return visit(player, '/inventory', SWORD, 'Unlock');
    },
  },
  'POST /api/inventory/mailbox/claim': {
    says: 'Claimed: 0. Still in the mailbox: 64.',
    repeats: true,
    arrange: async (world) => {
      const player = await world.player(swords(50));
      await world.grant(player, swords(38));
      return visit(player, '/inventory', 'Claim what fits');
    },
  },
  'POST /api/inventory/stash/tabs': {
    arrange: asPlayer({ diamonds: 9000 }, '/inventory', 'New tab', 'Buy the tab'),
  },
  'POST /api/crafting/alchemy': {
    says: 'Transmuted!',
    arrange: asPlayer(swords(1), '/forge/alchemy', SWORD, 'Break into gold'),
  },
  'POST /api/crafting/fusion': {
    says: /Fused!|The fusion failed/,
    arrange: asPlayer(
      swords(2),
      '/forge/fusion',
      SWORD,
      (page) => page.getByRole('button', { name: SWORD }).last(),
      'Fuse',
    ),
  },
  'POST /api/crafting/synthesis': {
    says: 'Forged!',
    arrange: asPlayer(swords(9), '/forge/synthesis', 'Common 9', 'Synthesise'),
  },
  'POST /api/crafting/gems/add': {
    says: 'Gem set!',
    arrange: asPlayer(SWORD_AND_RUBY, '/forge/add-gem', SWORD, /^Ruby/, 'Set the gem'),
  },
  'POST /api/crafting/gems/remove': {
    says: 'Gem recovered!',
    arrange: async (world) => {
      const player = await world.player(SWORD_AND_RUBY);
      await world.call(
        'POST /api/crafting/gems/add',
        { inventoryItemId: player.copies[0]?.id, gemItemId: 'rubi' },
        player,
      );
      return visit(player, '/forge/remove-gem', SWORD, /^Recover/);
    },
  },
  'POST /api/crafting/promotion': {
    says: 'The Promotion is yours.',
    repeats: true,
    arrange: asPlayer(
      { diamonds: 90_000 },
      '/store',
      within('section', 'For diamonds', /diamonds/),
      'Buy',
    ),
  },
  'POST /api/loot-boxes/open': {
    says: 'Roll verified',
    arrange: asPlayer({ items: [{ itemId: 'bau-chefe' }] }, '/boxes', 'Open 1'),
  },
  'POST /api/exchanges/{id}': {
    says: 'Roll verified',
    arrange: async (world) => {
      const outcomes = [1, 2].map((gold) => ({ weight: 1, give: { currencies: { gold } } }));
      const wheel = { name: 'Wheel', cost: {}, outcomes, limit: { count: 50, per: 'day' } };
      await world.call('PUT /api/admin/content/exchanges/wheel', wheel, await world.admin());
      return visit(await world.player(), '/exchanges', 'Draw');
    },
  },
  'POST /api/upgrades': {
    says: UPGRADED,
    resumed: UPGRADED,
    arrange: async (world) => {
      const player = await world.player(swords(1));
      const target: Step = (page) => page.locator('.picker').last().locator('.picker-row').first();
      return visit(
        player,
        `/upgrade?stake=${player.copies[0]?.id ?? ''}`,
        (page) => page.getByRole('radio', { name: '2×+' }),
        target,
        'Upgrade',
      );
    },
  },
  'POST /api/slots/25/spin': {
    says: /won (nothing|R\$)/,
    resumed: 'Your interrupted round was resumed.',
    arrange: asPlayer(
      { creditsCents: 1000 },
      '/slot',
      async (page) => {
        const turbo = page.getByRole('button', { name: 'Turbo' });
        if ((await turbo.getAttribute('aria-pressed')) === 'false') await turbo.click();
      },
      'Spin',
    ),
  },
} satisfies Walks;
