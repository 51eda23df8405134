import type { Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import type { Schemas } from '@/api/types';
import { AD_SCRIPT, PUBLISHER_ID, standInForAds } from './support/adScript';
import { expectAnnounced } from './support/outcome';
import { button, enter, expect, panel, test } from './support/test';
import type { Player, World } from './support/world';

const CLAIM = '**/api/ads/web';

const ads = (page: Page) => panel(page, 'Ads in the browser');

const leftToday = async (world: World, player: Player) =>
  (await world.call<Schemas['AdStatus']>('GET /api/ads', undefined, player)).web?.leftToday;

function countScriptLoads(page: Page) {
  const loads = { count: 0 };
  page.on('request', (request) => (loads.count += Number(request.url() === AD_SCRIPT)));
  return loads;
}

async function startAd(page: Page) {
  await button(page, 'Find an ad').click();
  await button(page, 'Play the ad').click();
}

async function expectNoOffer(page: Page, world: World) {
  const loads = countScriptLoads(page);
  await standInForAds(page);
  await enter(page, await world.player(), '/store');
  await expect(panel(page, 'Rewarded ads')).toContainText('left today');
  await expect(ads(page)).toBeHidden();
  expect(loads.count).toBe(0);
}

test('without a publisher id no ad is offered or loaded', ({ page, world }) =>
  expectNoOffer(page, world));

test.describe('with a publisher id', () => {
  test.use({ adsPublisherId: PUBLISHER_ID });

  test('the ad script does not outlive the session that loaded it', async ({ page, world }) => {
    const player = await world.player();
    await standInForAds(page);
    await enter(page, player, '/store');
    await startAd(page);
    await button(page, 'Skip the ad').click();
    await page.getByRole('link', { name: 'Settings' }).click();
    const reloaded = page.waitForEvent('load');
    await button(page, 'Log out').click();
    await reloaded;
    expect(await page.evaluate(() => window.adsbygoogle)).toBeUndefined();
    await button(page, 'Log in').waitFor();
    const renewal = world.call('POST /api/auth/refresh', { refreshToken: player.refreshToken });
    await expect(renewal).rejects.toThrow('UNAUTHENTICATED');
  });

  test('a finished view pays once, and a dismissed, repeated or over-the-cap one nothing', async ({
    page,
    world,
  }) => {
    const player = await world.player();
    const wallet = page.getByRole('list', { name: 'Wallet' });
    const loads = countScriptLoads(page);
    await standInForAds(page, 'repeats');
    await enter(page, player, '/store');
    await expect(ads(page)).toContainText('2 diamonds each, 5 left today');
    expect(loads.count).toBe(0);

    await button(page, 'Find an ad').dblclick({ delay: 60 });
    await button(page, 'Play the ad').click();
    await button(page, 'Skip the ad').click();
    await expectAnnounced(page, 'The ad was closed before its end, so it earned nothing.');
    expect(await leftToday(world, player)).toBe(5);

    await startAd(page);
    await button(page, 'Finish the ad').click();
    await expectAnnounced(page, 'The ad earned you 2 diamonds.');
    await expect(button(page, 'Find an ad')).toBeEnabled();
    await page.evaluate(() => dispatchEvent(new Event('repeat-report')));
    await startAd(page);
    await expect(wallet).toContainText(/(?<!\d)2 diamonds/);
    expect(await leftToday(world, player)).toBe(4);

    await page.route(CLAIM, (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(page, 'Finish the ad').click();
    await expect(wallet).toContainText(/(?<!\d)4 diamonds/);
    expect(await leftToday(world, player)).toBe(3);

    await startAd(page);
    for (let elsewhere = 0; elsewhere < 3; elsewhere++)
      await world.call('POST /api/ads/web', undefined, player, randomUUID());
    await button(page, 'Finish the ad').click();
    await expectAnnounced(page, 'No more ads are rewarded today.');
    await expect(ads(page)).toContainText('0 left today');
    await expect(wallet).toContainText('10 diamonds');
    await expect(button(page, 'Find an ad')).toBeDisabled();
    expect(loads.count).toBe(1);
  });

  test('a blocked script, a silent one and a lack of ads are each explained', async ({
    page,
    world,
  }) => {
    const player = await world.player();
    await page.clock.install();
    await standInForAds(page, 'blocked');
    await enter(page, player, '/store');
    await button(page, 'Find an ad').click();
    await expectAnnounced(page, 'Ads could not be loaded.');

    await standInForAds(page, 'noAd');
    await button(page, 'Find an ad').click();
    await expectAnnounced(page, 'There is no ad to show right now.');

    await standInForAds(page, 'silent');
    await page.reload();
    await button(page, 'Find an ad').click();
    await page.clock.fastForward(15_000);
    await expectAnnounced(page, 'Ads could not be loaded.');
    expect(await leftToday(world, player)).toBe(5);
  });

  test('the desktop app offers and loads no ad', async ({ page, world }) => {
    // Set once the app has started as a web page, since there is no desktop to answer it.
    await page.route('**/api/ads', async (route) => {
      await page.evaluate(() => Object.assign(window, { __TAURI_INTERNALS__: {} }));
      await route.continue();
    });
    await expectNoOffer(page, world);
  });
});
