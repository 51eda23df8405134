import type { Locator, Page } from '@playwright/test';
import type { Schemas } from '@/api/types';
import { expectAnnounced, SMALL_PHONE } from './support/outcome';
import { button, enter, expect, panel, test } from './support/test';

test.use({ viewport: SMALL_PHONE });

/** Without scrolling, all of it lies between the top bar and the tab bar. */
async function expectOnScreen(page: Page, control: Locator) {
  await expect(control).toBeInViewport({ ratio: 1 });
  const [box, topBar, tabBar] = await Promise.all(
    [control, page.locator('.topbar'), page.locator('.tabbar')].map((each) => each.boundingBox()),
  );
  if (!box || !topBar || !tabBar) throw new Error('a bar or the control is not drawn');
  expect(box.y).toBeGreaterThanOrEqual(topBar.height);
  expect(box.y + box.height).toBeLessThanOrEqual(tabBar.y);
}

test('Spin, its refusals and the verdict on a proof are on a small screen', async ({
  page,
  world,
}) => {
  const player = await world.player({ creditsCents: 1000 });
  const { round_id } = await world.call<Schemas['SlotRound']>(
    'POST /api/slots/25/spin',
    { betCents: 100 },
    player,
  );
  const penniless = await world.player();
  await enter(page, penniless, '/slot');
  await expectOnScreen(page, button(page, 'Spin'));
  await button(page, 'Spin').click();
  await expectAnnounced(page, 'Your balance is too low.');
  await expectOnScreen(page, page.getByRole('alert'));
  await expectOnScreen(page, button(page, 'Spin'));

  await world.call('POST /api/me/pause', { hours: 24 }, penniless);
  await button(page, 'Spin').click();
  await expectAnnounced(page, 'You have paused your betting.');

  await page.goto(`/verify?roll=${round_id}`);
  await expectAnnounced(page, 'The proof is valid.');
  await expect(panel(page, 'Verdict')).toContainText(/WinR\$\d/);
  await expect(panel(page, 'Verdict')).not.toContainText('winTenths');
});

test('a hunt shows its rates before a move and its pay after, as does the ledger', async ({
  page,
  world,
}) => {
  const player = await world.player({ gold: 100_000 });
  const { stages } = await world.call<Schemas['Stages']>('GET /api/stages');
  await world.call('POST /api/camp/runes', { runeId: 'furia' }, player);
  await world.call('POST /api/hunt/start', { stageId: stages[0]?.id }, player);
  await world.advance(2 * 3600);
  Object.assign(player, await world.logIn(player.email));
  await world.call('POST /api/hunt/claim', {}, player);
  await world.advance(600);
  await enter(page, player, '/hunt');
  await expectOnScreen(page, button(page, 'Claim'));

  const rates = await Promise.all(
    stages.slice(0, 2).map(async ({ id }) => {
      const { perSecond } = await world.call<Schemas['Hunt']>(
        `GET /api/hunt/quote?stageId=${id}`,
        undefined,
        player,
      );
      return new RegExp(`(^| )${Math.round(perSecond.gold * 3600).toLocaleString('en')}$`);
    }),
  );
  const goldRates = page.getByRole('row', { name: /^Gold/ }).getByRole('cell');
  await expect(goldRates).toHaveText(rates);
  await button(page, /^2\. /).click();
  await expect(page.getByRole('dialog').locator(goldRates)).toHaveText(rates);
  await button(page, 'Close').click();

  const [reply] = await Promise.all([
    page.waitForResponse('**/hunt/stop'),
    button(page, 'Stop').click(),
  ]);
  const { gold, xp } = (await reply.json()) as Schemas['HuntResult'];
  expect(xp).toBeGreaterThan(0);
  await expectAnnounced(page, `It paid ${gold.toLocaleString('en')} gold`);
  await page.goto('/ledger');
  await expect(page.getByRole('listitem').filter({ hasText: 'Hunt stopped' })).toContainText(
    `+${xp.toLocaleString('en')} XP`,
  );
  await expect(page.getByText('Rune bought')).toBeVisible();
});

test('twins are told apart, and nothing valuable is destroyed unasked', async ({ page, world }) => {
  const ring = (id: string, value: number) => ({
    itemId: 'anel-runico',
    qualityIndex: 60,
    affixes: [{ id, value }],
  });
  const player = await world.player({ items: [ring('afiado', 20), ring('vital', 110)] });
  await enter(page, player, '/forge/fusion');
  await button(page, /Attack \+20\)/).click();
  await button(page, /Health \+110\)/).click();
  const pair = page.getByRole('list', { name: 'Chosen' }).getByRole('listitem');
  await expect(pair).toHaveText([/Attack \+20\).*Kept/, /Health \+110\).*Used up/]);
  await button(page, 'Keep the other one').click();
  await expect(pair).toHaveText([/Health \+110\).*Kept/, /Attack \+20\).*Used up/]);
  await button(page, 'Fuse').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('R$250.00');
  await expect(dialog).not.toContainText('Health');
  await button(page, 'Fuse').click();
  await expect(dialog).toContainText('Roll verified');
  await expect(dialog).toContainText('Health +110');
  await button(page, 'Continue').click();

  await page.getByRole('link', { name: 'Alchemy' }).click();
  await button(page, 'Beyond 1').click();
  const losses = page.getByRole('list', { name: 'What will be destroyed' });
  await expect(losses).toContainText(/Ring.*R\$2\d\d\.\d\d/);
  await button(page, 'Break into gold').click();
  await expect(dialog).toContainText('Give up this item?');
  await button(page, 'Cancel').click();
  expect(
    (await world.call<Schemas['Inventory']>('GET /api/inventory', undefined, player)).bag,
  ).toHaveLength(1);
  await button(page, 'Break into gold').click();
  await button(page, 'Break into gold').click();
  await expectAnnounced(page, 'Transmuted!');
});

test('an item shows what it gives beside what is worn, and goes to the tab in view', async ({
  page,
  world,
}) => {
  const player = await world.player({
    diamonds: 50,
    items: [{ itemId: 'espada-ferro' }, { itemId: 'espada-ferro', qualityIndex: 60 }],
  });
  const [worn, better] = player.copies;
  const { heroes } = await world.call<Schemas['Camp']>('GET /api/camp', undefined, player);
  await world.call(
    `POST /api/heroes/${heroes[0]?.id ?? ''}/equip`,
    { inventoryItemId: worn?.id },
    player,
  );
  const attackOf = (copy?: Schemas['Copy']) => copy?.stats.attack ?? 0;
  await enter(page, player, '/inventory');
  await button(page, 'New tab').click();
  await button(page, 'Buy the tab').click();
  const secondTab = page.getByRole('radio', { name: '2' });
  await expect(secondTab).toBeChecked();
  await button(page, /^Iron Sword/).click();
  await expect(page.getByRole('dialog')).toContainText(`Attack+${attackOf(better)}`);
  await expect(page.getByRole('list', { name: 'Compared with what is worn' })).toContainText(
    `instead of Iron Sword:Attack +${attackOf(better) - attackOf(worn)}`,
  );
  await button(page, 'To stash tab 2').click();
  await expect(panel(page, 'Stash')).toContainText('1 / 48');

  await page.getByRole('link', { name: 'Heroes' }).click();
  await button(page, /^Main hand/).waitFor();
  await page.goBack();
  await expect(secondTab).toBeChecked();
});

test('long names keep their ends, and Back finds the upgrade as it was', async ({
  page,
  world,
}) => {
  const name = (wear: string) =>
    `Ceremonial Greatsword of the Seventh Northern Legion of the Old Empire (${wear})`;
  const items = ['Factory New', 'Field-Tested'].map((wear, id) => ({
    id: `long-${id}`,
    name: name(wear),
    valueCents: 300,
    isUpgradable: true,
  }));
  await world.call('PUT /api/admin/catalog/items', { items }, await world.admin());
  await enter(page, await world.player({ items: [{ itemId: 'espada-ferro' }] }), '/upgrade');
  await button(page, /^Iron Sword.*Common/)
    .first()
    .click();
  await panel(page, 'Targets').getByRole('searchbox').fill('ceremonial');
  const target = button(page, /\(Field-Tested\)/);
  await expect(panel(page, 'Targets').getByRole('listitem')).toHaveCount(2);
  expect(await target.evaluate((row) => row.scrollHeight - row.clientHeight)).toBe(0);
  await target.click();
  await expectOnScreen(page, button(page, 'Upgrade'));

  await page.getByRole('link', { name: 'Heroes' }).click();
  await button(page, /^Main hand/).waitFor();
  await page.goBack();
  await expect(page.locator('.upgrade-stage')).toContainText(name('Field-Tested'));
  await expect(panel(page, 'Targets').getByRole('searchbox')).toHaveValue('ceremonial');
  await expect(button(page, 'Upgrade')).toBeEnabled();
});
