import { listedRubies, offer } from './support/bargains';
import { payPix } from './support/checkout';
import { button, enter, expect, panel, test } from './support/test';
import { open } from './support/tour';

test('a seller declines one offer and accepts another, whose buyer pays its price', async ({
  page,
  world,
}) => {
  const { seller, id, path } = await listedRubies(world);
  const buyer = await world.player();
  await offer(world, await world.player(), id, 1000);
  await enter(page, buyer, path);
  await button(page, 'Make an offer').click();
  await page.getByLabel('Your offer').fill('9.99');
  await button(page, 'Send the offer').click();
  await expect(page.getByRole('alert')).toHaveText('From R$10.00 to R$19.99.');
  await page.getByLabel('Your offer').fill('15');
  await button(page, 'Send the offer').click();
  await expect(page.getByText('Your offer was sent.')).toBeVisible();
  await world.advance();

  const row = (text: string) => page.getByRole('listitem').filter({ hasText: text });
  await enter(page, seller, '/inbox');
  await row('You were offered R$15.00 for 5 x Ruby.').getByRole('link').click();
  await row('R$10.00').getByRole('button', { name: 'Decline' }).click();
  await expect(row('R$10.00')).toContainText('Declined');
  await expect(row('R$15.00')).toContainText(/Yours.*R\$13\.95/);
  await button(page, 'Accept').click();
  await button(page, 'Accept R$15.00').click();
  await expect(row('R$15.00')).toContainText('Accepted');
  await world.advance();

  await enter(page, buyer, '/market/offers');
  await page.getByRole('link', { name: 'Pay the Pix' }).click();
  await expect(panel(page, 'Payment by Pix')).toContainText('R$15.00');
  await payPix(page, world);
  await expect(page.getByText('It is in your pouch.')).toBeVisible();
  await open(page, '/market/offers');
  await expect(page.getByRole('link', { name: 'See the order' })).toBeVisible();
});

test('a watch leads to a listing at its price', async ({ page, world }) => {
  await enter(page, await world.player(), '/market/watches');
  await button(page, /Add an item/).click();
  await page.getByLabel('Search').fill('rubi');
  await button(page, /^Ruby/).click();
  await page.getByLabel('Price of one').fill('4');
  await button(page, 'Save the watch').click();
  await expect(panel(page, 'Watch list')).toContainText(/Ruby.*R\$4\.00/);
  await world.advance();

  await listedRubies(world);
  await world.advance();
  await open(page, '/inbox');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Ruby, on your watch list, is listed at R$20.00.' })
    .getByRole('link')
    .click();
  await expect(page.getByRole('dialog')).toContainText('Buy for R$20.00');
});
