import type { Page } from '@playwright/test';
import { countEntries, loggedInAs, meOf, tryLogin } from './support/accountState';
import { enrolledPlayer } from './support/enrol';
import { expectAnnounced, SMALL_PHONE } from './support/outcome';
import { button, enter, expect, test } from './support/test';
import { PASSWORD } from './support/world';

// What the walk of every write leaves out: requests that did not act, and evidence that falls short.

const NEW_PASSWORD = 'a brand new password';

test.use({ viewport: SMALL_PHONE });

const loseReplies = (page: Page, url: string) =>
  page.route(url, async (route) => {
    if (route.request().method() === 'GET') return route.continue();
    await route.fetch();
    await route.abort();
  });

async function changePassword(page: Page) {
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill(NEW_PASSWORD);
  await button(page, 'Change the password').click();
}

async function erase(page: Page, password: string) {
  await button(page, 'Erase my account').click();
  await page.getByLabel('Your password').fill(password);
  await button(page, 'Erase for good').click();
}

test('a new password that never arrives is said not to have happened, also after a reload', async ({
  page,
  world,
}) => {
  const player = await world.player();
  await enter(page, player, '/settings');
  await page.route('**/auth/password', (route) => route.abort());
  await changePassword(page);
  await expectAnnounced(page, 'so far it has not happened');

  await page.route('**/auth/password', () => undefined);
  await Promise.all([page.waitForRequest('**/auth/password'), changePassword(page)]);
  await page.reload();
  await expectAnnounced(page, 'so far it has not happened');
  expect(await countEntries(world, player, 'passwordChange')).toBe(0);
});

test('logging out is not taken for the erasure that a wrong password did not make', async ({
  page,
  world,
}) => {
  const player = await world.player();
  await enter(page, player, '/settings');
  await button(page, 'Erase my account').waitFor();
  await loseReplies(page, '**/me/erase');
  await page.route('**/api/me', (route) => route.abort());
  await erase(page, 'not the password');
  await expectAnnounced(page, 'no answer yet');
  await page.keyboard.press('Escape');
  await button(page, 'Log out').press('Enter');
  await button(page, 'Log in').waitFor();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expectAnnounced(page, 'Erasing the account: no answer came. Try to log in');
  expect(await tryLogin(world, player.email)).toBe('accepted');
});

test('with a second factor, unanswered changes say what to do next', async ({ page, world }) => {
  const player = await enrolledPlayer(world);
  await enter(page, player, '/settings');
  await loseReplies(page, '**/totp/recovery-codes');
  await page.getByText('10 recovery codes left').waitFor();
  await button(page, 'New recovery codes').click();
  await page.getByLabel('Your password').fill(PASSWORD);
  await page.getByLabel('Authenticator code').fill(player.recoveryCodes[0] ?? '');
  await button(page, 'Replace the codes').click();
  // There are ten before and ten after.
  await expectAnnounced(page, 'your old codes may no longer work');
  await page.keyboard.press('Escape');

  await loseReplies(page, '**/auth/password');
  await changePassword(page);
  await expectAnnounced(page, 'Your password is changed, and every device is logged out.');
  expect(await tryLogin(world, player.email, NEW_PASSWORD)).toBe('TOTP_REQUIRED');
});

test('links that are opened in another browser claim nothing without a reply', async ({
  page,
  world,
}) => {
  const player = await world.player();
  await loseReplies(page, '**/auth/*/confirm');
  await page.goto(await world.mailedLink(player.email, 'confirm-email'));
  await button(page, 'Confirm').click();
  await expectAnnounced(page, 'Log in to that account and open Settings');
  expect((await meOf(world, player)).emailConfirmed).toBe(true);

  await world.call('POST /api/auth/password-reset', { email: player.email });
  await page.goto(await world.mailedLink(player.email, 'reset-password'));
  await page.getByLabel('New password').fill(NEW_PASSWORD);
  await button(page, 'Save').click();
  await expectAnnounced(page, 'If it is refused, the old one stands');
  expect(await tryLogin(world, player.email, NEW_PASSWORD)).toBe('accepted');
});

test('an address that was taken before is refused, though the first reply is lost', async ({
  page,
  world,
}) => {
  const { email } = await world.player();
  await page.route('**/auth/register', (route) => route.abort(), { times: 1 });
  await page.goto('/register');
  await page.getByLabel('Name in the game').fill('Nova');
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(NEW_PASSWORD);
  await page.getByLabel('Date of birth').fill('1990-05-17');
  await button(page, 'Create account').click();
  await expectAnnounced(page, 'This email already has an account.');
  expect(await loggedInAs(page, world)).toBeUndefined();
});
