import { payPix } from './support/checkout';
import { button, enter, expect, panel, test } from './support/test';

test('one player sells and another buys by Pix', async ({ page: seller, browser, world }) => {
  await enter(
    seller,
    await world.player({ diamonds: 50, items: [{ itemId: 'elmo-bronze' }] }),
    '/market/listings',
  );
  await button(seller, 'Link Mercado Pago').click();
  await seller.waitForURL(`${world.backend.sandboxUrl}/**`);
  await seller.goto(`${seller.url()}&approve=1`);
  await seller.goto('/market/listings');
  await button(seller, 'Sell an item').click();
  await button(seller, /^Bronze Helm/).click();
  await seller.getByLabel('Total price').fill('0,50');
  await button(seller, 'List for sale').click();
  await expect(seller.getByText('The price must be from R$1.00')).toBeVisible();
  await seller.getByLabel('Total price').fill('25,90');
  await button(seller, 'List for sale').click();
  await expect(panel(seller, 'My listings')).toContainText('On sale');
  await world.advance();

  const elsewhere = await browser.newContext();
  const buyer = await elsewhere.newPage();
  await enter(buyer, await world.player(), '/market');
  await buyer.getByLabel('Type').selectOption('helmet');
  await button(buyer, /Bronze Helm.*25\.90/).click();
  await button(buyer, 'Buy for R$25.90').click();
  await expect(buyer.getByLabel('Pix copy-and-paste code')).toHaveValue(/^000201/);
  await payPix(buyer, world);
  await expect(buyer.getByText('It is in your bag.')).toBeVisible();
  await buyer.getByRole('link', { name: 'Open the inventory' }).click();
  await expect(button(buyer, /^Bronze Helm/)).toBeVisible();
  await elsewhere.close();

  await world.advance();
  await seller.reload();
  await expect(panel(seller, 'My listings')).toContainText('Sold');
  await seller.getByRole('link', { name: 'Inbox, 2 unread' }).click();
  await expect(seller.getByText('Bronze Helm was sold for R$25.90')).toBeVisible();
  await button(seller, 'Mark all as read').click();
  await expect(seller.getByRole('link', { name: 'Inbox, 0 unread' })).toBeVisible();
});

test('markup in a shop name or a message shows as text', async ({ page, world }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const seller = await world.seller(markup, { items: [{ itemId: 'rubi', quantity: 5 }] });
  await world.list(seller, { itemId: 'rubi', quantity: 5, priceCents: 300 });
  await world.advance();
  const alerts: string[] = [];
  page.on('dialog', (dialog) => alerts.push(dialog.message()));

  await enter(page, await world.player(), '/market');
  await page.getByText(markup).click();
  await page.getByRole('link', { name: 'Visit the shop' }).click();
  await expect(page.getByRole('heading', { name: markup })).toBeVisible();
  await expect(page.locator('img')).toHaveCount(0);
  await page.getByRole('link', { name: 'Message' }).click();
  await page.getByLabel('Your message').fill(markup);
  await button(page, 'Send').click();
  await expect(page.getByRole('log')).toContainText(markup);
  await button(page, 'Block').click();
  await expect(button(page, 'Unblock')).toBeVisible();
  await expect(page.locator('img')).toHaveCount(0);
  expect(alerts).toEqual([]);
});

test('a withdrawn listing is recovered after its wait', async ({ page, world }) => {
  const seller = await world.seller('Bazar', { items: [{ itemId: 'safira', quantity: 5 }] });
  await enter(page, seller, '/market/listings?sell=safira');
  await page.getByLabel('Quantity').fill('3');
  await page.getByLabel('Total price').fill('4');
  await button(page, 'List for sale').click();
  await button(page, 'Withdraw').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Withdraw' }).click();
  await button(page, 'Recover').click();
  await expect(page.getByText('It is too early for that.')).toBeVisible();
  await world.advance(601);
  await button(page, 'Recover').click();
  await expect(panel(page, 'My listings')).toContainText('Recovered');
});

test('diamonds from the store reach the wallet', async ({ page, world }) => {
  await enter(page, await world.player(), '/store');
  await button(page, '1,000 diamonds: R$4.90').click();
  await payPix(page, world);
  await expect(page.getByRole('list', { name: 'Wallet' })).toContainText('1,000 diamonds');
  await expect(page.getByText('It went to your wallet')).toBeVisible();
});
