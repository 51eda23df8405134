import { seriousViolations } from './support/axe';
import { button, enter, expect, panel, test } from './support/test';
import { PASSWORD } from './support/world';

test('a visitor registers, logs out and logs in again', async ({ page }) => {
  await page.goto('/ledger');
  await page.getByRole('link', { name: 'Create account' }).click();
  await button(page, 'Create account').click();
  await expect(page.getByText('Use at least 8 characters.')).toBeVisible();
  await page.getByLabel('Name in the game').fill('Cléber');
  await page.getByLabel('Email').fill('cleber@example.com');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByLabel('Date of birth').fill('1990-05-17');
  await button(page, 'Create account').click();
  await expect(page.getByText('Account opened')).toBeVisible();

  await page.getByRole('link', { name: 'Cléber' }).click();
  await button(page, 'Log out').click();
  await button(page, 'Log in').waitFor();
  await page.getByRole('radio', { name: 'Português' }).click();
  await page.getByLabel('E-mail').fill('cleber@example.com');
  await page.getByLabel('Senha').fill('not the password');
  await button(page, 'Entrar').click();
  await expect(page.getByRole('alert')).toHaveText('E-mail ou senha incorretos.');
  await page.getByLabel('Senha').fill(PASSWORD);
  await button(page, 'Entrar').click();
  await expect(page.getByRole('link', { name: 'Cléber' })).toBeVisible();
});

test('an expired access token is refreshed once, unseen', async ({ page, world }) => {
  await enter(page, await world.player(), '/icon.svg');
  await world.advance(16 * 60);
  let refreshes = 0;
  page.on('request', (request) => (refreshes += Number(request.url().endsWith('/auth/refresh'))));
  await page.goto('/ledger');
  await expect(page.getByText('Account opened')).toBeVisible();
  expect(refreshes).toBe(1);
});

test('limits and self-exclusion are set, and stop a bet', async ({ page, world }) => {
  const player = await world.player({ items: [{ itemId: 'espada-ferro' }] });
  await enter(page, player, '/settings');
  await page.getByLabel('Loss (R$)').fill('12,50');
  await button(page, 'Save the limits').click();
  await expect(panel(page, 'Daily limits')).toContainText('R$0.00 / R$12.50');
  await page.getByLabel('Loss (R$)').fill('');
  await button(page, 'Save the limits').click();
  await expect(panel(page, 'Daily limits')).toContainText('loss no limit');
  await button(page, 'For good').click();
  await button(page, 'Stop my betting').click();
  await expect(page.getByText('Self-excluded for good.')).toBeVisible();

  await page.goto(`/upgrade?stake=${player.copies[0]?.id ?? ''}`);
  await expect(panel(page, 'Targets').getByRole('radio', { name: 'All' })).toBeVisible();
  await panel(page, 'Targets').getByRole('listitem').first().click();
  await button(page, 'Upgrade').click();
  await expect(page.getByText('You have excluded yourself from betting.')).toBeVisible();
});

test('keys open screens, tabs and their own list', async ({ page, world }) => {
  await enter(page, await world.player(), '/inventory');
  await panel(page, 'Bag').waitFor();
  await page.keyboard.type('gf');
  await panel(page, 'Alchemy').waitFor();
  await page.keyboard.press('3');
  await expect(page).toHaveURL('/forge/fusion');
  await page.keyboard.type('gm');
  await page.getByRole('searchbox').waitFor();
  await page.keyboard.type('/gi');
  await expect(page.getByRole('searchbox')).toHaveValue('gi');
  await page.getByRole('searchbox').blur();
  await page.keyboard.press('Shift+?');
  await expect(page.getByRole('dialog', { name: 'Shortcuts' })).toBeVisible();
  expect(await seriousViolations(page)).toEqual([]);
});

test('a screen that cannot load says so, and tries again', async ({ page, world }) => {
  await page.route('**/api/inventory?*', (route) =>
    route.fulfill({ status: 409, json: { code: 'UNHEARD_OF', detail: 'the detail' } }),
  );
  await enter(page, await world.player(), '/inventory');
  await expect(page.getByRole('alert')).toContainText('The server refused this.');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(panel(page, 'Bag')).toBeVisible();
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the app opens offline, and leaves the server its own pages', async ({ page, context }) => {
    await page.goto('/login');
    await page.evaluate(() => navigator.serviceWorker.ready);
    expect((await page.goto('/docs/'))?.fromServiceWorker()).toBe(false);
    await context.setOffline(true);
    await page.goto('/verify');
    await expect(page.getByRole('heading', { name: 'Fairness' })).toBeVisible();
  });
});
