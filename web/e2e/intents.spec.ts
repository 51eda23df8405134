import type { Page, Route } from '@playwright/test';
import type { Schemas } from '@/api/types';
import { expectAnnounced, SMALL_PHONE } from './support/outcome';
import { button, enter, expect, panel, test } from './support/test';
import type { World } from './support/world';

test.use({ viewport: SMALL_PHONE });

const me = (world: World, player: { token: string }) =>
  world.call<Schemas['Me']>('GET /api/me', undefined, player);

/** The server acts on each such write, but the page learns nothing until the function returned is called. */
async function cutOff(page: Page, url: string) {
  await page.route(url, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await page.route('**/api/intents/**', (route) => route.abort());
  return () => page.unrouteAll({ behavior: 'wait' });
}

test('two quick Enters grant once', async ({ page, world }) => {
  const player = await world.player();
  await enter(page, await world.admin(), `/admin/players/${player.playerId}`);
  await button(page, 'Grant').click();
  await page.getByLabel('Credits (R$)').fill('100');
  await page.getByLabel('Reason').fill('Prize');
  await Promise.all([page.keyboard.press('Enter'), page.keyboard.press('Enter')]);
  await expectAnnounced(page, 'Granted.');
  expect((await me(world, player)).wallet.creditsCents).toBe(10_000);
});

test('a ban whose reply is lost stays a ban', async ({ page, world }) => {
  const player = await world.player();
  await enter(page, await world.admin(), `/admin/players/${player.playerId}`);
  const reconnect = await cutOff(page, '**/ban');
  await button(page, 'Ban').click();
  await page.getByLabel('Reason').fill('Fraud');
  await page.keyboard.press('Enter');
  await page.getByText('no answer yet').waitFor();
  await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await page.getByText('Banned', { exact: true }).waitFor();
  await expect(page.getByRole('dialog', { name: 'Ban', exact: true })).toBeVisible();
  await page.keyboard.press('Enter');
  await reconnect();
  await expectAnnounced(page, 'Done.');
  expect((await me(world, player)).gate.banned).toBe(true);
});

test('a claim hours after one whose reply was lost pays what it says', async ({ page, world }) => {
  const player = await world.player();
  await enter(page, player, '/hunt');
  await button(page, 'Start hunting').click();
  await button(page, 'Stop').waitFor();
  await world.advance(600);
  const reconnect = await cutOff(page, '**/hunt/claim');
  await button(page, 'Claim').click();
  await page.getByText('no answer yet').waitFor();
  await world.advance(4 * 3600);
  await reconnect();
  await button(page, 'Continue').click();

  const goldNow = async () => (await me(world, await world.logIn(player.email))).wallet.gold;
  const before = await goldNow();
  await button(page, 'Claim').click();
  await page.getByRole('dialog').waitFor();
  const paid = (await goldNow()) - before;
  expect(paid).toBeGreaterThan(0);
  await expect(page.getByRole('dialog')).toContainText(`${paid.toLocaleString('en')} gold`);
});

test('a bet that is said not to be made is refused when it arrives late', async ({
  page,
  world,
}) => {
  const player = await world.player({ creditsCents: 1000 });
  await enter(page, player, '/slot');
  const held = new Promise<Route>((resolve) => void page.route('**/spin', resolve));
  await button(page, 'Spin').click();
  const request = (await held).request();
  await page.reload();
  await expectAnnounced(page, 'nothing was charged');
  const late = await fetch(request.url(), {
    method: 'POST',
    headers: request.headers(),
    body: request.postData(),
  });
  expect(await late.json()).toMatchObject({ code: 'INTENT_WITHDRAWN' });
  expect((await me(world, player)).wallet.creditsCents).toBe(1000);
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a reload during the wheel still shows the upgrade’s result', async ({ page, world }) => {
    const player = await world.player({ items: [{ itemId: 'espada-ferro' }] });
    await enter(page, player, `/upgrade?stake=${player.copies[0]?.id ?? ''}`);
    await page.getByRole('radio', { name: '2×+' }).click();
    await panel(page, 'Targets').getByRole('listitem').first().click();
    const [reply] = await Promise.all([
      page.waitForResponse('**/api/upgrades'),
      button(page, 'Upgrade').click(),
    ]);
    const { success } = (await reply.json()) as Schemas['UpgradeResult'];
    await page.reload();
    await expectAnnounced(page, success ? 'Upgrade succeeded!' : 'Upgrade failed');
    await expect(page.getByText('Roll verified')).toBeVisible();
  });
});

test('a page of switches opened earlier leaves another owner’s pause alone', async ({
  page,
  world,
}) => {
  await enter(page, await world.admin(), '/admin/switches');
  await page.getByLabel('Pause: Ads').click();
  await world.switch({ paused: ['market'] });
  await page.getByLabel('Reason').fill('No ads today');
  await button(page, 'Save').click();
  await expectAnnounced(page, 'Saved.');
  expect(await world.call('GET /api/status')).toMatchObject({ paused: ['market', 'ads'] });
});

test('saving one limit keeps a waiting change to the other', async ({ page, world }) => {
  const player = await world.player();
  for (const dailyLossCents of [1000, 5000])
    await world.call('PUT /api/me/limits', { dailyLossCents }, player);
  await enter(page, player, '/settings');
  await page.getByLabel('Time (minutes)').fill('30');
  await button(page, 'Save the limits').click();
  await expectAnnounced(page, 'Saved.');
  expect((await me(world, player)).gate).toMatchObject({
    limits: { dailyLossCents: 1000, dailyMinutes: 30 },
    pendingLimits: { limits: { dailyLossCents: 5000 } },
  });
});

test('a hero rented into a full party is said to wait in camp', async ({ page, world }) => {
  const [owner, renter] = [
    await world.player({ gold: 2500 }),
    await world.player({ gold: 900_000 }),
  ];
  const recruit = (player: { token: string }) =>
    world.call<Schemas['CampChange']>('POST /api/heroes', { vocation: 'rogue' }, player);
  for (let seat = 1; seat < 4; seat++) await recruit(renter);
  await world.call(
    'POST /api/market/rentals',
    { heroId: (await recruit(owner)).heroId, priceGold: 100, hours: 2 },
    owner,
  );
  await enter(page, renter, '/market/rentals');
  await button(page, /^See /).click();
  await button(page, /^Rent for/).click();
  await expectAnnounced(page, 'waits in camp because your party is full');
});

test('a fill for which no Pix was made is not announced as payable', async ({ page, world }) => {
  const seller = await world.seller('Mina', { items: [{ itemId: 'rubi', quantity: 8 }] });
  await world.call(
    'POST /api/market/buy-orders',
    { itemId: 'rubi', quantity: 8, unitPriceCents: 50 },
    await world.player(),
  );
  await world.fault({ method: 'POST', pathPrefix: '/v1/payments', status: 400 });
  await enter(page, seller, '/market/buy-orders');
  await button(page, 'Sell Ruby').click();
  await button(page, 'Sell').click();
  await expectAnnounced(page, 'Mercado Pago made no Pix');
});

test('a refund owed shows what was paid, not the price', async ({ page, world }) => {
  const player = await world.player();
  const { orderId, paymentId } = await world.order(player);
  const payment = `POST ${world.backend.sandboxUrl}/_sandbox/payments/${paymentId ?? ''}`;
  await world.call(`${payment}/refund-outcome`, { outcome: 'no_funds' });
  await world.call(`${payment}/pay`, { amountCents: 300 });
  await world.advance();
  await enter(page, player, `/orders/${orderId}`);
  await expect(page.getByRole('main')).toContainText('Owed backR$3.00');
});

test('a rejected payment is explained, and Mercado Pago’s own words are folded away', async ({
  page,
  world,
}) => {
  const player = await world.player();
  const { orderId, paymentId } = await world.order(player);
  await world.call(
    `POST ${world.backend.sandboxUrl}/_sandbox/payments/${paymentId ?? ''}/reject`,
    {},
  );
  await world.advance();
  await enter(page, player, `/orders/${orderId}`);
  await expectAnnounced(page, 'rejected the payment in its security checks');
  await expect(page.getByText('rejected_high_risk')).toBeHidden();
  await page.getByText('Technical reference').click();
  await expect(page.getByText('rejected_high_risk')).toBeVisible();
});

test('the wallet follows a notice', async ({ page, world }) => {
  const player = await world.player();
  await page.clock.install();
  await enter(page, player, '/inventory');
  await panel(page, 'Bag').waitFor();
  await world.paidOrder(player);
  await page.clock.fastForward(35_000);
  await expect(page.getByRole('list', { name: 'Wallet' })).toContainText('1,000 diamonds');
});

test('two tabs share one refresh, and losing its reply logs nobody out', async ({
  page,
  context,
  world,
}) => {
  await enter(page, await world.player(), '/icon.svg');
  await world.advance(16 * 60);
  let refreshes = 0;
  await context.route('**/auth/refresh', async (route) => {
    const response = await route.fetch();
    await (++refreshes === 1 ? route.abort() : route.fulfill({ response }));
  });
  const tabs = [page, await context.newPage()];
  await Promise.all(tabs.map((tab) => tab.goto('/ledger')));
  for (const tab of tabs) await expect(tab.getByText('Account opened')).toBeVisible();
  expect(refreshes).toBe(2);
});
