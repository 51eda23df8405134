import type { Page } from '@playwright/test';
import { auctioned, bid, listedRubies } from './support/bargains';
import { payPix } from './support/checkout';
import {
  idleFor,
  mostInAMinute,
  settle,
  setVisibility,
  watchTraffic,
  type Sent,
} from './support/idleness';
import { enter, expect, test } from './support/test';
import { NOWHERE, open } from './support/tour';

const BELL = '/api/notifications/unread';
const LOADED_MS = 300;

const pathsOf = (sent: Sent[]) => sent.map(({ path }) => path);
const expectTwoAMinuteAtMost = (sent: Sent[]) =>
  expect(mostInAMinute(sent), JSON.stringify(sent)).toBeLessThanOrEqual(2);
const wallet = (page: Page) => page.locator('[aria-label=Wallet]');

test.beforeEach(({ page }) => watchTraffic(page));

test('an idle player’s screen stays current on two requests a minute at most', async ({
  page,
  world,
}) => {
  const player = await world.player();
  await world.call('POST /api/hunt/start', { stageId: 'floresta' }, player);
  const auction = await auctioned(world);
  const { seller } = await listedRubies(world);
  await world.advance();
  await enter(page, player, NOWHERE);

  const polledOn = {
    '/hunt': '/api/hunt',
    '/market': '/api/market/listings',
    '/market/buy-orders': '/api/market/buy-orders',
    [auction.path]: `/api/market/auctions/${auction.id}`,
    [`/inbox/messages/${seller.playerId}`]: '/api/messages',
    '/slot': '/api/status',
  };
  for (const [screen, polled] of Object.entries(polledOn))
    await test.step(screen, async () => {
      await open(page, screen);
      await settle(page, LOADED_MS);
      const sent = await idleFor(page, 220);
      expect(pathsOf(sent)).toEqual(expect.arrayContaining([BELL, polled]));
      expectTwoAMinuteAtMost(sent);
    });
});

test('a hidden checkout asks nothing, and a buyer sees the payment on any screen', async ({
  page,
  world,
}) => {
  const buyer = await world.player();
  await enter(page, buyer, `/orders/${(await world.order(buyer)).orderId}`);
  await page.getByRole('img', { name: 'Pix QR code' }).waitFor();
  await setVisibility(page, 'hidden');
  await settle(page, LOADED_MS);
  await payPix(page, world);
  await world.advance();
  expect(await idleFor(page, 200)).toEqual([]);
  await setVisibility(page, 'visible');
  await expect(wallet(page)).toContainText('1,000 diamonds');

  const { orderId, paymentId } = await world.order(buyer);
  const polls = async (seconds: number) =>
    pathsOf(await idleFor(page, seconds)).filter((path) => path.endsWith(orderId)).length;
  await open(page, `/orders/${orderId}`);
  await page.getByRole('img', { name: 'Pix QR code' }).waitFor();
  // The faked clock moves five seconds at a time, and a timer fires once for each move.
  expect(await polls(60)).toBeGreaterThanOrEqual(10);
  await open(page, '/inventory');
  expect(await polls(60)).toBeGreaterThanOrEqual(3);
  await world.pay(paymentId ?? '');
  await world.advance();
  await idleFor(page, 20);
  await expect(wallet(page)).toContainText('2,000 diamonds');
  expect(await polls(60)).toBe(0);
});

test('an auction is followed closely from the player’s return until they are idle again', async ({
  page,
  world,
}) => {
  const { id, path } = await auctioned(world);
  await enter(page, await world.player(), path);
  await expect(page.getByRole('dialog')).toContainText('Bronze Helm');
  await idleFor(page, 20);
  await bid(world, await world.player({ gold: 777 }), id, 777);

  const sentOnReturn = await page.evaluate(async () => {
    const before = window.traffic.sent.length;
    dispatchEvent(new PointerEvent('pointermove'));
    await new Promise((resolve) => setTimeout(resolve, 200));
    return window.traffic.sent.slice(before);
  });
  expect(pathsOf(sentOnReturn)).toEqual(
    expect.arrayContaining([BELL, `/api/market/auctions/${id}`]),
  );
  await expect(page.getByRole('dialog')).toContainText('777 gold');
  expect(mostInAMinute(await idleFor(page, 65))).toBeGreaterThan(5);
  expectTwoAMinuteAtMost(await idleFor(page, 120));
});
