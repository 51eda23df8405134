import type { Page } from '@playwright/test';
import type { Schemas } from '@/api/types';
import { payPix } from './support/checkout';
import { button, enter, expect, panel, test } from './support/test';
import { open } from './support/tour';

const cards = (page: Page) => page.locator('.listing');
const dialog = (page: Page) => page.getByRole('dialog');

/** As the server does when the first rows that it reads hold no match. */
function beginSearchesWithEmptyPage(page: Page) {
  return page.route(/\/api\/market\/listings\?.*\bq=/, (route, request) => {
    const url = new URL(request.url());
    if (!url.searchParams.has('cursor'))
      return route.fulfill({ json: { listings: [], nextCursor: 'onward' } });
    url.searchParams.delete('cursor');
    return route.continue({ url: url.href });
  });
}

test('a buyer finds a stack, is stopped by a new price, and buys a part', async ({
  page,
  world,
}) => {
  const seller = await world.seller('Bazar', {
    items: [{ itemId: 'barra-ferro', quantity: 14 }, { itemId: 'elmo-bronze' }],
  });
  const bars = (quantity: number, priceCents: number) =>
    world.list(seller, { itemId: 'barra-ferro', quantity, priceCents });
  const { id } = await bars(12, 900);
  await bars(2, 400);
  await world.list(seller, { inventoryItemId: seller.copies[0]?.id, priceCents: 600 });
  const buyer = await world.player();
  await world.advance();

  await beginSearchesWithEmptyPage(page);
  await enter(page, buyer, '/market');
  await button(page, 'More filters').click();
  await page.getByLabel('Least price').fill('5');
  await expect(cards(page)).toHaveText([/Bronze Helm/, /12 × Iron Bar.*R\$0\.75 each/]);
  await page.getByRole('searchbox').fill('BAR ir');
  await expect(cards(page)).toHaveText([/12 × Iron Bar/]);
  await cards(page).click();
  await page.getByRole('link', { name: 'The item’s page' }).click();
  await expect(cards(page)).toHaveText([/R\$0\.75 each/, /R\$2\.00 each/]);

  await cards(page).first().click();
  await page.getByLabel('Units to buy').fill('11');
  await expect(dialog(page)).toContainText('must each be worth at least R$1.00');
  await page.getByLabel('Units to buy').fill('5');
  await world.call(`POST /api/market/listings/${id}/reprice`, { priceCents: 1000 }, seller);
  await button(page, 'Buy for R$3.75').click();
  await expect(dialog(page)).toContainText('It was 12 for R$9.00, and is now 12 for R$10.00.');
  expect(await world.call('GET /api/orders?role=buyer', undefined, buyer)).toMatchObject({
    orders: [],
  });
  await button(page, 'Continue with 12 for R$10.00').click();
  await button(page, 'Buy for R$4.17').click();
  await payPix(page, world);
  await page.getByRole('link', { name: 'Open the inventory' }).click();
  await expect(button(page, 'Iron Bar, 5')).toBeVisible();

  await world.advance();
  await open(page, '/market/items/barra-ferro');
  await expect(cards(page).first()).toContainText(/7 × Iron Bar.*R\$5\.83/);
  await expect(panel(page, 'Prices')).toContainText('Last saleR$0.834 each5 for R$4.17');
});

test('copies are listed for gold at a suggested price, repriced and bought', async ({
  page,
  world,
}) => {
  const gift = { merchantPassDays: 30, items: [{ itemId: 'elmo-bronze', quantity: 3 }] };
  const [rival, seller] = [await world.player(gift), await world.player(gift)];
  const buyer = await world.player({ gold: 5000 });
  await world.list(rival, { inventoryItemId: rival.copies[0]?.id, currency: 'gold', price: 200 });
  await world.advance();

  await enter(page, seller, `/market/listings?sell=${seller.copies[0]?.id ?? ''}`);
  await button(page, 'Add 2 more').click();
  await page.getByLabel('Price of each (gold)').fill('10');
  await button(page, 'List 3 copies').click();
  await expect(page.getByText('10 gold is far below the market')).toBeVisible();
  await button(page, 'Cancel').click();
  await button(page, 'Suggested: 200 gold').click();
  await expect(dialog(page)).toContainText('You receive570 gold');
  await button(page, 'List 3 copies').click();
  await expect(panel(page, 'My listings').getByRole('listitem')).toHaveText(
    Array<RegExp>(3).fill(/200 gold/),
  );

  await button(page, 'Change the price').first().click();
  await page.getByLabel('New total price').fill('40');
  await button(page, 'Set the price').click();
  await button(page, 'Keep this price').click();
  await expect(page.getByText('The price is now 40 gold.')).toBeVisible();
  await world.advance();

  await enter(page, buyer, '/market?sort=cheapest');
  await page.getByRole('radio', { name: 'Gold' }).click();
  await cards(page).first().click();
  await button(page, 'Buy for 40 gold').click();
  await button(page, 'Pay 40 gold').click();
  await expect(page.getByText('You bought Bronze Helm for 40 gold.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Wallet' })).toContainText('4,960 gold');
  const { wallet } = await world.call<Schemas['Me']>('GET /api/me', undefined, seller);
  expect(wallet.gold).toBe(38);
});

test('a buy order for equipment takes only a copy that is good enough', async ({ page, world }) => {
  const helms = [10, 30].map((qualityIndex) => ({ itemId: 'elmo-bronze', qualityIndex }));
  const [buyer, seller] = [await world.player({ gold: 900 }), await world.player({ items: helms })];
  await enter(page, buyer, '/market/items/elmo-bronze');
  await button(page, 'Place an order').click();
  await page.getByLabel('Least quality').selectOption('rare');
  await page.getByLabel('Price of one').fill('900');
  await button(page, 'Place the order').click();
  await expect(panel(page, 'Wanted')).toContainText('Rare or better');

  await enter(page, seller, '/market/buy-orders');
  await button(page, 'Sell Bronze Helm').click();
  await expect(dialog(page).locator('.item-tile')).toHaveCount(1);
  await button(page, /^Bronze Helm, Legendary/).click();
  await button(page, 'Sell').click();
  await expect(page.getByRole('list', { name: 'Wallet' })).toContainText('855 gold');
});
