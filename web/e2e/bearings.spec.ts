import type { Schemas } from '@/api/types';
import { payPix } from './support/checkout';
import { expectAnnounced, SMALL_PHONE } from './support/outcome';
import { button, enter, expect, panel, test } from './support/test';

test.use({ viewport: SMALL_PHONE });

test('Back closes a sheet and restores a search, and a buyer finds their Pix and their goods', async ({
  page,
  world,
}) => {
  const seller = await world.seller('Bazar', { items: [{ itemId: 'rubi', quantity: 5 }] });
  await world.list(seller, { itemId: 'rubi', quantity: 5, priceCents: 300 });
  await world.advance();
  const dialog = page.getByRole('dialog');
  const card = button(page, /R\$3\.00/);
  await enter(page, await world.player(), '/market');
  await page.getByRole('searchbox').pressSequentially('rub');
  await page.getByLabel('Sort').selectOption('cheapest');
  await card.click();
  await expect(dialog).toContainText(/Price per unit\s*R\$0\.60.*Price history, per unit/);
  await page.goBack();
  await expect(dialog).toBeHidden();
  await expect(page).toHaveURL('/market?q=rub&sort=cheapest');

  await card.click();
  await button(page, 'Buy for R$3.00').click();
  await page.getByRole('img', { name: 'Pix QR code' }).waitFor();
  await world.advance();
  await button(page, 'Cancel the order').click();
  await page.goBack();
  await expect(dialog).toBeHidden();
  await expect(page).toHaveURL(/\/orders\//);
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('rub');
  await expect(page.getByLabel('Sort')).toHaveValue('cheapest');

  await button(page, /Awaiting your Pix/).click();
  await page.getByRole('link', { name: 'Go to your Pix' }).click();
  await payPix(page, world);
  await expectAnnounced(page, 'It is in your pouch.');
  await page.goBack();
  await page.getByRole('searchbox').waitFor();
  await page.goBack();
  await expect(page, 'with nothing open, Back leaves the game').toHaveURL('/icon.svg');
});

test('a purchase that finds the bag full leads to the mailbox', async ({ page, world }) => {
  const { rules } = await world.call<Schemas['PublishedRules']>('GET /api/catalog/rules');
  const buyer = await world.player({
    items: [{ itemId: 'espada-ferro', quantity: rules.inventory.bagSlots }],
  });
  const seller = await world.seller('Bazar', { items: [{ itemId: 'elmo-bronze' }] });
  const { id } = await world.list(seller, {
    inventoryItemId: seller.copies[0]?.id,
    priceCents: 300,
  });
  await enter(page, buyer, `/orders/${(await world.order(buyer, { listingId: id })).orderId}`);
  await payPix(page, world);
  await expectAnnounced(page, 'it waits in your mailbox');
  await page.getByRole('link', { name: 'Open the inventory' }).click();
  await expect(panel(page, 'Mailbox').getByText('Bronze Helm')).toBeInViewport();
});

test('a listing that cannot be bought says why, and offers no button', async ({ page, world }) => {
  const seller = await world.seller('Bazar', { items: [{ itemId: 'rubi', quantity: 2 }] });
  const { id: listingId } = await world.list(seller, {
    itemId: 'rubi',
    quantity: 1,
    priceCents: 300,
  });
  await world.list(seller, { itemId: 'rubi', quantity: 1, priceCents: 400 });
  await world.advance();
  await enter(page, await world.player(), '/market?quality=nonsense');
  await button(page, /R\$3\.00/).waitFor();
  await world.order(await world.player(), { listingId });
  await button(page, /R\$3\.00/).click();
  await expect(page.getByRole('dialog')).toContainText('Another buyer is paying');
  await expect(button(page, /^Buy for/)).toHaveCount(0);
  await button(page, 'Close').click();

  await world.call(
    `POST /api/admin/players/${seller.playerId}/ban`,
    { banned: true, reason: 'test' },
    await world.admin(),
  );
  await button(page, /R\$4\.00/).click();
  await expectAnnounced(page, 'This seller cannot be paid right now');
  await expect(button(page, /^Buy for/)).toHaveCount(0);
});

test('parting with the party’s only hero says first that it stops the hunt', async ({
  page,
  world,
}) => {
  const owner = await world.seller('Taverna', { gold: 2500 });
  const camp = await world.call<Schemas['Camp']>('GET /api/camp', undefined, owner);
  const { heroId: spareId } = await world.call<Schemas['CampChange']>(
    'POST /api/heroes',
    { vocation: 'rogue' },
    owner,
  );
  const [heroId = ''] = camp.partyHeroIds;
  await world.call('PUT /api/camp/party', { heroIds: [heroId], petIds: [] }, owner);
  const status = () => world.call<Schemas['HuntStatus']>('GET /api/hunt', undefined, owner);
  const [difficulty, [stageId] = []] =
    Object.entries((await status()).openStages).find(([, ids]) => ids.length > 0) ?? [];
  await world.call('POST /api/hunt/start', { stageId, difficulty }, owner);

  const warning = 'so this stops your hunt';
  await enter(page, owner, `/market/heroes?sell=${heroId}`);
  await expectAnnounced(page, warning);
  await page.goto(`/market/rentals?offer=${spareId ?? ''}`);
  await page.getByLabel('Total price').waitFor();
  await expect(page.getByText(warning)).toHaveCount(0);
  await page.goBack();
  await expect(page).toHaveURL('/market/rentals');
  await page.goto(`/market/rentals?offer=${heroId}`);
  await expectAnnounced(page, warning);
  await page.getByLabel('Total price').fill('100');
  await button(page, 'Offer for hire').click();
  await expect(button(page, 'Withdraw')).toBeVisible();
  expect((await status()).hunt).toBeFalsy();
});
