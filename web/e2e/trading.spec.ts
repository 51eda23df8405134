import { payPix } from './support/checkout';
import { button, enter, expect, panel, test } from './support/test';

test('one player rents a hero to another, and gets it back', async ({ page, world }) => {
  const [owner, renter] = [await world.player({ gold: 2500 }), await world.player({ gold: 777 })];
  await enter(page, owner, '/heroes');
  await button(page, 'Recruit').click();
  await button(page, 'Necromancer').click();
  await button(page, /^Recruit 2,500/).click();
  await expect(button(page, /Necromancer · level 1/)).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('link', { name: 'Rent out' }).click();
  await page.getByLabel('Total price').fill('777');
  await page.getByLabel('Hours').fill('2');
  await button(page, 'Offer for hire').click();
  await expect(button(page, 'Withdraw')).toBeVisible();

  await enter(page, renter, '/market/rentals');
  await page.getByRole('listitem').filter({ hasText: '777' }).getByRole('button').click();
  await button(page, /^Rent for 2 h/).click();
  await expect(page.getByText('You are renting')).toBeVisible();
  await page.goto('/heroes');
  await expect(panel(page, 'Party')).toContainText(/2 \/ 4.*Necromancer.*Rented/);

  await world.advance(2 * 3600 + 60);
  await enter(page, await world.logIn(owner.email), '/market/rentals');
  await expect(panel(page, 'My heroes for hire')).toContainText('Back in camp');
});

test('a buy order in gold is filled in part, and the rest cancelled', async ({ page, world }) => {
  const buyer = await world.player({ gold: 1000 });
  const seller = await world.player({ items: [{ itemId: 'ametista', quantity: 6 }] });
  await enter(page, buyer, '/market/buy-orders');
  await button(page, 'Place an order').click();
  await button(page, 'Item Choose an item').click();
  await page.getByRole('searchbox').fill('ameth');
  await button(page, /^Amethyst/).click();
  await page.getByLabel('Quantity').fill('10');
  await page.getByLabel('Price of one').fill('100');
  await button(page, 'Place the order').click();
  await expect(panel(page, 'My buy orders')).toContainText('0 of 10 delivered');

  await enter(page, seller, '/market/buy-orders');
  await button(page, 'Sell Amethyst').click();
  await expect(page.getByRole('dialog')).toContainText('570 gold');
  await button(page, 'Sell').click();
  await expect(panel(page, 'Wanted')).toContainText('4 of 10 still wanted');

  await enter(page, buyer, '/market/buy-orders');
  await button(page, 'Cancel').click();
  await expect(panel(page, 'My buy orders')).toContainText(/6 of 10 delivered.*Cancelled/);
  await page.goto('/inventory');
  await expect(button(page, 'Amethyst, 6')).toBeVisible();
});

test('the buyer pays for a fill in reais by Pix', async ({ page, world }) => {
  const buyer = await world.player();
  const seller = await world.seller('Mina', { items: [{ itemId: 'esmeralda', quantity: 8 }] });
  const wanted = { itemId: 'esmeralda', quantity: 8, unitPriceCents: 50 };
  await world.call('POST /api/market/buy-orders', wanted, buyer);
  await enter(page, seller, '/market/buy-orders');
  await button(page, 'Sell Emerald').click();
  await button(page, 'Sell').click();
  await expect(panel(page, 'Wanted')).toContainText('Awaiting a Pix');

  await enter(page, buyer, '/market/buy-orders');
  await page.getByRole('link', { name: 'Pay the Pix' }).click();
  await payPix(page, world);
  await page.getByRole('link', { name: 'Open the inventory' }).click();
  await expect(button(page, 'Emerald, 8')).toBeVisible();
});

test('a hero is sold by Pix', async ({ page, world }) => {
  const seller = await world.seller('Taverna', { gold: 2500 });
  await world.call('POST /api/heroes', { vocation: 'rogue' }, seller);
  await enter(page, seller, '/market/heroes');
  await button(page, 'Sell a hero').click();
  await page.getByRole('dialog').getByRole('button', { name: /Rogue/ }).click();
  await page.getByLabel('Total price').fill('12,34');
  await button(page, 'List for sale').click();
  await expect(panel(page, 'My listings')).toContainText('On sale');
  await world.advance();

  await enter(page, await world.player(), '/market/heroes');
  await button(page, /Rogue.*12\.34/).click();
  await button(page, 'Buy for R$12.34').click();
  await payPix(page, world);
  await page.getByRole('link', { name: 'See the hero' }).click();
  await expect(panel(page, 'Party')).toContainText('Rogue');
});
