import { auctioned, bid } from './support/bargains';
import { button, enter, expect, panel, test } from './support/test';
import { open } from './support/tour';

test('one player auctions an item, and another is outbid and buys it out', async ({
  page,
  world,
}) => {
  const seller = await world.player({ items: [{ itemId: 'elmo-bronze' }] });
  await enter(page, seller, '/market/auctions?view=seller');
  await button(page, 'Auction an item').click();
  await button(page, /^Bronze Helm/).click();
  await page.getByLabel('Starting bid').fill('100');
  await page.getByLabel('Buyout price').fill('90');
  await button(page, 'Start the auction').click();
  await expect(page.getByText('It cannot be under the starting bid.')).toBeVisible();
  await page.getByLabel('Buyout price').fill('1,000');
  await button(page, 'Start the auction').click();
  await expect(panel(page, 'Auctions')).toContainText(/No bids.*(23 h 59 min|1 d 0 h).*Yours/);
  await world.advance();

  const dialog = page.getByRole('dialog');
  const wallet = page.locator('[aria-label=Wallet]');
  await enter(page, await world.player({ gold: 1200 }), '/market/auctions');
  await button(page, 'See Bronze Helm').click();
  await button(page, 'Bid').click();
  await expect(dialog).toContainText('Yours is the highest bid.');
  await expect(wallet).toContainText('1,100 gold');
  const id = new URL(page.url()).searchParams.get('auction') ?? '';
  await bid(world, await world.player({ gold: 500 }), id, 500);
  await expect(dialog).toContainText('You were outbid');
  await expect(wallet).toContainText('1,200 gold');
  await button(page, 'Buy now for 1,000 gold').click();
  await button(page, 'Pay 1,000 gold').click();
  await expect(dialog).toContainText('You won.');
  await expect(wallet).toContainText(/(?<!,)200 gold/);
  await world.advance();

  await enter(page, seller, '/inbox');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Bronze Helm was sold at auction for 1,000 gold, before tax.' })
    .getByRole('link')
    .click();
  await expect(dialog).toContainText(/You receive\s*950 gold/);
  await expect(wallet).toContainText('950 gold');
});

test('a bid that is overtaken, paused or late is refused, and an ended auction is not polled', async ({
  page,
  world,
}) => {
  const { id, path } = await auctioned(world, 'elmo-bronze', { hours: 1 });
  const dialog = page.getByRole('dialog');
  await page.clock.install();
  await enter(page, await world.player({ gold: 1000 }), path);
  /** Something happens between the press and its arrival. */
  const bidAfter = async (meanwhile: () => Promise<unknown>) => {
    await page.route('**/bids', (route) => meanwhile().then(() => route.continue()), { times: 1 });
    await button(page, 'Bid').click();
  };

  await bidAfter(async () => bid(world, await world.player({ gold: 200 }), id, 200));
  await expect(dialog).toContainText(/too low.*The least bid is now 2\d\d gold/);
  await expect(page.getByLabel('Your bid')).toHaveValue('100');

  await page.getByLabel('Your bid').fill('300');
  await bidAfter(() => world.switch({ paused: ['auctions'] }));
  await expect(dialog).toContainText('Auctions are paused');
  await expect(button(page, 'Bid')).toBeHidden();
  await world.switch({ paused: [] });
  await page.reload();

  await bidAfter(() => world.advance(3700));
  await expect(dialog).toContainText('This auction has ended, and nothing was charged.');
  await expect(dialog).toContainText('This auction ended in a sale.');

  const polls: string[] = [];
  page.on('request', (request) => request.url().endsWith(id) && polls.push(request.url()));
  await page.waitForTimeout(300);
  polls.length = 0;
  const turn = page.waitForResponse('**/api/notifications/unread');
  await page.clock.fastForward(35_000);
  await turn;
  expect(polls).toEqual([]);
});

test('staff see a bid in escrow, pause auctions, and find a pair that traded far from the price', async ({
  page,
  world,
}) => {
  const row = (text: string) => page.getByRole('row').filter({ hasText: text });
  const seller = await world.seller('Bazar', { items: [{ itemId: 'espada-ferro' }] }, 'Caio');
  const buyer = await world.player({ gold: 300 }, 'Bianca');
  const listing = { inventoryItemId: seller.copies[0]?.id, priceCents: 50_000 };
  const order = await world.order(buyer, { listingId: (await world.list(seller, listing)).id });
  await world.pay(order.paymentId ?? '');
  await bid(world, buyer, (await auctioned(world)).id, 250);
  await world.advance();

  await enter(page, await world.admin(), '/admin/suspicious-pairs');
  await expect(row('Caio').getByRole('link')).toHaveCount(2);
  await button(page, 'See the sales').click();
  await expect(page.getByRole('dialog')).toContainText(/Caio.*Bianca.*Iron Sword.*R\$500\.00/);
  await page.getByRole('dialog').getByRole('link', { name: 'Bianca' }).click();
  await expect(row('Bid at an auction')).toContainText('250 gold');

  await open(page, '/admin/switches');
  await page.getByLabel('Pause: Auctions').click();
  await page.getByLabel('Reason').fill('Looking into it');
  await button(page, 'Save').click();
  await expect(page.getByText('Paused for now: auctions.')).toBeVisible();
});
