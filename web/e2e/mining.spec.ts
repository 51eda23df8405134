import type { Page } from '@playwright/test';
import { loggedInAs } from './support/accountState';
import { seriousViolations } from './support/axe';
import { MINING } from './support/backend';
import { SMALL_PHONE } from './support/outcome';
import { button, enter, expect, panel, test } from './support/test';
import { open } from './support/tour';
import { PASSWORD } from './support/world';

test.use({ content: MINING, viewport: SMALL_PHONE });

const wallet = (page: Page) => page.getByRole('list', { name: 'Wallet' });
const press = (page: Page, exchange: string) => panel(page, exchange).getByRole('button').click();

test('a guest plays a game that has its own currencies, and none of the other mechanics', async ({
  page,
  world,
}) => {
  const missing: string[] = [];
  page.on('response', (response) => {
    if (response.status() === 404) missing.push(response.url());
  });
  await page.goto('/');
  await button(page, 'Play as a guest').click();
  await expect(page).toHaveURL('/inventory');
  await expect(wallet(page).getByRole('listitem')).toHaveText(['20 Fuel', '0 Ore']);
  await expect(page.locator('.tabbar a')).toHaveText(['Inventory', 'Exchanges', 'Market', 'Store']);

  await open(page, '/exchanges');
  await press(page, 'Build a drill');
  await expect(page.getByText('It takes 100 Ore. You have 0 Ore.')).toBeVisible();
  await press(page, 'Daily fuel');
  await button(page, 'Continue').click();
  await expect(panel(page, 'Daily fuel')).toContainText('Left today: 0 of 1.');
  await expect(button(page, 'Claim')).toBeDisabled();
  await expect(wallet(page)).toContainText('30 Fuel');
  expect(await seriousViolations(page)).toEqual([]);

  await open(page, '/store');
  await expect(panel(page, 'Packs')).toContainText('Prototype · Drill · Prospector');
  await open(page, '/market/auctions');
  await expect(page).toHaveURL('/market');
  await expect(page.locator('.subnav')).not.toContainText('Auctions');
  await expect(page.getByLabel('Type').getByRole('option')).toHaveText(['All', 'Drill']);
  await expect(page.getByRole('link', { name: 'Heroes' })).toHaveCount(0);
  await open(page, '/ledger');
  await expect(page.locator('.movements').first()).toContainText('10 Fuel');

  await open(page, '/settings');
  await page.getByLabel('Date of birth').fill('1990-05-17');
  await button(page, 'Save the date').click();
  await expect(panel(page, 'Your age')).toBeHidden();
  await page.getByLabel('Email').fill('miner@example.com');
  await page.getByLabel('New password').fill(PASSWORD);
  await button(page, 'Add them').click();
  await expect(panel(page, 'Account')).toContainText('miner@example.com');

  // With a password, the account is no longer one press away on a shared computer.
  await button(page, 'Log out').click();
  await button(page, 'Play as a guest').click();
  await button(page, 'Erase my account').click();
  expect(await loggedInAs(page, world)).toBe('');
  await page.getByRole('dialog').getByRole('switch').click();
  await button(page, 'Erase for good').click();
  await expect(page.getByText('Your account is erased.')).toBeVisible();

  await page.goto('/hunt');
  await expect(page.getByRole('heading', { name: 'A dead end' })).toBeVisible();
  expect(missing).toEqual([]);
});

test('a draw is made at the odds on the screen, and checked', async ({ page, world }) => {
  await enter(page, await world.guest(), '/exchanges');
  const geode = panel(page, 'Crack a geode');
  await expect(geode.getByRole('listitem').filter({ hasText: '%' }).first()).toContainText('70%');

  const hour = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString();
  const outcomes = [
    { weight: 3, give: { currencies: { ore: 10 } } },
    {
      weight: 1,
      give: {
        currencies: { ore: 10 },
        items: [{ itemId: 'drill' }, { itemId: 'ice', quantity: 2 }],
      },
    },
  ];
  const wager = { name: 'Wager', cost: { currencies: { diamonds: 5 } }, outcomes };
  const changes = { exchanges: { 'crack-geode': { outcomes }, wager } };
  await world.call(
    'PUT /api/admin/content/events/rush',
    { name: 'Geode rush', startsAt: hour(-1), endsAt: hour(24), changes },
    await world.admin(),
  );
  await geode.getByLabel('Times').fill('3');
  await press(page, 'Crack a geode');
  await expect(page.getByText('The odds have changed.')).toBeVisible();
  await expect(page.getByText('Geode rush is on until')).toBeVisible();
  await expect(geode).toContainText('75%');
  await expect(panel(page, 'Wager')).toContainText(/This is a bet.*Give your date of birth first/);

  await press(page, 'Crack a geode');
  await expect(page.getByRole('dialog')).toContainText('Roll verified');
  await button(page, 'Continue').click();
  await expect(wallet(page)).toContainText('30 Ore');
});
