import type { Page } from '@playwright/test';
import type { Schemas } from '@/api/types';
import { button, enter, expect, panel, test } from './support/test';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

test('a new player hunts, opens a chest, equips, learns a skill and buys a rune', async ({
  page,
  world,
}) => {
  // What a chest holds is rolled, so the piece to equip is a gift.
  await enter(
    page,
    await world.player({ items: [{ itemId: 'elmo-bronze', qualityIndex: 100 }] }),
    '/',
  );
  await button(page, 'Start hunting').click();
  await expect(button(page, /Whispering Forest.*Hunting/)).toBeVisible();
  await expect(button(page, /Misty Swamp.*Locked/)).toBeVisible();

  await world.advance(2 * 3600);
  await button(page, 'Claim').click();
  await expect(page.getByRole('dialog')).toContainText("Boss's Chest");
  await expect(page.getByText('Roll verified')).toBeVisible();
  await link(page, 'Open the chests').click();
  const chest = panel(page, "Boss's Chest");
  await expect(chest.getByRole('row', { name: /Legendary/ })).toContainText('97%');
  await chest.getByRole('button', { name: /^Open \d/ }).click();
  await expect(page.getByText('Roll verified')).toBeVisible();

  await link(page, 'Equip a hero').click();
  await button(page, /^Helmet: empty/).click();
  await button(page, 'Equip').click();
  await button(page, 'Helmet: Bronze Helm').click();
  await button(page, 'Take off').click();
  await expect(button(page, /^Helmet: empty/)).toBeVisible();
  await expect(button(page, 'Learn Heavy Blow')).toBeDisabled();
  await button(page, 'Learn Weapon Training').click();
  await expect(button(page, 'Learn Heavy Blow')).toBeEnabled();

  await link(page, 'Runes').click();
  const rune = page.getByRole('group', { name: 'Rune of Fury' });
  await rune.getByRole('button', { name: /^Buy/ }).click();
  await expect(rune).toContainText(/1\/\d/);

  await link(page, 'Hunt').click();
  await button(page, 'Move on').click();
  await expect(panel(page, 'Battle')).toContainText('Misty Swamp');
  await button(page, 'Stop').click();
  await expect(button(page, 'Start hunting')).toBeVisible();
});

test('a party that cannot beat the boss is told so', async ({ page, world }) => {
  const player = await world.player();
  const { stages } = await world.call<Schemas['Stages']>('GET /api/stages');
  for (const { id } of stages) {
    const { hunt } = await world.call<Schemas['HuntResult']>(
      'POST /api/hunt/start',
      { stageId: id },
      player,
    );
    if (!hunt?.run.beatsBoss) break;
    await world.advance(Math.ceil(hunt.run.millis / 1000));
    Object.assign(player, await world.logIn(player.email));
  }
  await enter(page, player, '/hunt');
  await expect(panel(page, 'Battle')).toContainText('Boss too strong');
  await expect(page.getByText(/^Your party cannot beat .+ yet/)).toBeVisible();
});

test('a reply that holds back some of the loot raises the alarm', async ({ page, world }) => {
  await page.route('**/api/loot-boxes/open', async (route) => {
    const opened = (await (await route.fetch()).json()) as Schemas['OpenedBoxes'];
    await route.fulfill({ json: { ...opened, items: opened.items.slice(1) } });
  });
  await enter(
    page,
    await world.player({ items: [{ itemId: 'bau-chefe', quantity: 10 }] }),
    '/boxes',
  );
  await panel(page, "Boss's Chest").getByRole('button', { name: 'Open 10' }).click();
  await expect(page.getByText('Roll failed its check')).toBeVisible();
  await button(page, 'Continue').click();
  await expect(page.getByText('Fairness alarm.')).toBeVisible();
});
