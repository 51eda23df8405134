import type { Page } from '@playwright/test';
import { button, enter, expect, panel, test } from './support/test';

const SWORD = /^Iron Sword/;
const swords = (quantity: number) => ({ itemId: 'espada-ferro', quantity });

async function expectResult(page: Page, text: string | RegExp) {
  await expect(page.getByRole('dialog')).toContainText(text);
  await button(page, 'Continue').click();
}

test('a locked item stays in the bag, and mail is claimed when there is room', async ({
  page,
  world,
}) => {
  await enter(page, await world.player({ items: [swords(26)] }), '/inventory');
  await button(page, SWORD).first().click();
  await button(page, 'Lock').click();
  await expect(button(page, 'To the stash')).toBeDisabled();
  await page.keyboard.press('Escape');
  await button(page, 'Deposit all').click();
  await expect(page.getByText('Moved: 23. Left because locked: 1.')).toBeVisible();
  await button(page, 'Claim what fits').click();
  await expect(panel(page, 'Bag')).toContainText('3 / 24');
  await expect(panel(page, 'Stash')).toContainText('23 / 48');
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('nine items converge into one, and the roll is verified', async ({ page, world }) => {
    await enter(page, await world.player({ items: [swords(10)] }), '/forge/synthesis');
    await button(page, 'Common 10').click();
    await button(page, 'Synthesise').click();
    await expect(page.locator('.ritual-input')).toHaveCount(9);
    await expect(page.getByRole('dialog')).toContainText('Uncommon');
    await expectResult(page, 'Roll verified');
  });
});

test('two fusions in a row are verified, the first with a God Stone', async ({ page, world }) => {
  await enter(
    page,
    await world.player({ items: [swords(4), { itemId: 'pedra-deuses' }] }),
    '/forge/fusion',
  );
  await page.getByRole('switch').click();
  for (const left of [4, 2]) {
    await expect(button(page, SWORD)).toHaveCount(left);
    await button(page, SWORD).nth(0).click();
    await button(page, SWORD).nth(1).click();
    await button(page, 'Fuse').click();
    await expectResult(page, 'Roll verified');
  }
});

test('a gem is set and recovered, and the item broken into gold', async ({ page, world }) => {
  await enter(
    page,
    await world.player({ diamonds: 100, items: [swords(1), { itemId: 'rubi' }] }),
    '/forge/add-gem',
  );
  await button(page, SWORD).click();
  await button(page, /^Ruby/).click();
  await button(page, 'Set the gem').click();
  await expectResult(page, 'Gem set!');

  await page.getByRole('link', { name: 'Remove gem' }).click();
  await panel(page, 'Equipment with gems').getByRole('button').click();
  await button(page, /^Recover/).click();
  await expectResult(page, 'Gem recovered!');

  await page.getByRole('link', { name: 'Alchemy' }).click();
  await button(page, 'Common 1').click();
  await button(page, 'Break into gold').click();
  await expectResult(page, /Main hand\d+ gold/);
  await expect(page.getByText('Nothing to break.')).toBeVisible();
});
