import type { Page } from '@playwright/test';
import { json } from 'node:stream/consumers';
import type { Schemas } from '@/api/types';
import { seriousViolations } from './support/axe';
import { button, enter, expect, panel, test } from './support/test';
import { totp } from './support/totp';
import { PASSWORD } from './support/world';

async function logIn(page: Page, email: string, password: string) {
  await button(page, 'Log in').waitFor();
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Log in').click();
}

async function saveRecoveryCodes(page: Page) {
  const codes = page.getByRole('dialog', { name: 'Your recovery codes' }).getByRole('listitem');
  await expect(codes).toHaveCount(10);
  expect(await seriousViolations(page)).toEqual([]);
  const saved = await codes.allInnerTexts();
  await button(page, 'I have saved them').click();
  return saved;
}

test('a forgotten password is reset by a link that works once', async ({ page, world }) => {
  const { email } = await world.player();
  await page.goto('/login');
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await button(page, 'Send the link').waitFor();
  await page.getByLabel('Email').fill(email);
  await button(page, 'Send the link').click();
  await expect(page.getByText('a link is on its way')).toBeVisible();
  const link = await world.mailedLink(email, 'reset-password');
  const reset = async () => {
    await page.goto(link);
    await page.getByLabel('New password', { exact: true }).fill('a brand new password');
    await button(page, 'Save').click();
  };
  await reset();
  await logIn(page, email, 'a brand new password');
  await expect(page.getByRole('link', { name: 'Aurora' })).toBeVisible();
  await reset();
  await expect(page.getByRole('alert')).toContainText('This link is used, expired or wrong.');
});

test('an address is confirmed by its link', async ({ page, world }) => {
  const player = await world.player();
  await enter(page, player, '/settings');
  await expect(panel(page, 'Account')).toContainText('not confirmed');
  await page.goto(await world.mailedLink(player.email, 'confirm-email'));
  await button(page, 'Confirm').click();
  await page.getByRole('link', { name: 'Play' }).click();
  await page.getByRole('link', { name: 'Aurora' }).click();
  await expect(panel(page, 'Account')).toContainText(player.email);
  await expect(panel(page, 'Account')).not.toContainText('not confirmed');
});

test('a player downloads their data, and erases their account', async ({ page, world }) => {
  const player = await world.player({ creditsCents: 500 });
  await enter(page, player, '/settings');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download my data').click(),
  ]);
  expect(await json(await file.createReadStream())).toMatchObject({ email: player.email });

  await button(page, 'Erase my account').click();
  await expect(page.getByRole('dialog')).toContainText('R$5.00');
  await page.getByLabel('Your password').fill('not the password');
  await button(page, 'Erase for good').click();
  await expect(page.getByRole('alert')).toContainText('Wrong email or password.');
  await page.getByLabel('Your password').fill(PASSWORD);
  await button(page, 'Erase for good').click();
  await expect(page.getByRole('alert')).toContainText('Cash out your credits');
  const { id } = await world.call<Schemas['CashOut']>(
    'POST /api/cash-outs',
    { amountCents: 500, pixKey: player.email },
    player,
  );
  await world.payCashOut(id, 'E2026122513');
  await button(page, 'Erase for good').click();
  await logIn(page, player.email, PASSWORD);
  await expect(page.getByRole('alert')).toContainText('Wrong email or password.');
});

test('a second factor is asked for at login, and its recovery codes stand in for it', async ({
  page,
  world,
}) => {
  const player = await world.player();
  await enter(page, player, '/settings');
  await button(page, 'Set up').click();
  await page.getByLabel('Your password').fill(PASSWORD);
  await button(page, 'Continue').click();
  const secret = await page.getByRole('dialog').locator('code').innerText();
  const now = await world.now();
  await page.getByLabel('Authenticator code').fill(totp(secret, now));
  await button(page, 'Turn on').click();
  const [first = '', second = ''] = await saveRecoveryCodes(page);
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Log out').click();
  await logIn(page, player.email, PASSWORD);
  await page.getByLabel('Authenticator code').fill(totp(secret, now + 30_000));
  await button(page, 'Log in').click();

  await button(page, 'Log out').click();
  await logIn(page, player.email, PASSWORD);
  await button(page, 'Use a recovery code').click();
  await page.getByLabel('Recovery code').fill(first.toUpperCase());
  await button(page, 'Log in').click();
  await expect(panel(page, 'Second factor')).toContainText('9 recovery codes left');

  const prove = async (code: string, action: string) => {
    await page.getByLabel('Your password').fill(PASSWORD);
    await page.getByLabel('Authenticator code').fill(code);
    expect(await seriousViolations(page)).toEqual([]);
    await button(page, action).click();
  };
  await button(page, 'New recovery codes').click();
  await prove(second, 'Replace the codes');
  const [renewed = ''] = await saveRecoveryCodes(page);
  await expect(panel(page, 'Second factor')).toContainText('10 recovery codes left');
  await button(page, 'Remove the second factor').click();
  await prove(first, 'Remove it');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('has been used');
  await prove(renewed, 'Remove it');
  await expect(button(page, 'Set up')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test.describe('under the operator’s switches', () => {
  test('a banner tells of paused features, and a bet in maintenance is plainly refused', async ({
    page,
    world,
  }) => {
    const player = await world.player({ creditsCents: 500 });
    await world.switch({ paused: ['market', 'cashOuts'] });
    await enter(page, player, '/slot');
    await expect(page.getByText('Paused for now: the market and cash-outs.')).toBeVisible();
    await world.switch({ maintenance: true });
    await button(page, 'Spin').click();
    await expect(page.getByRole('alert')).toContainText('Nothing happened');
    await expect(page.getByText('You can look around')).toBeVisible();
  });

  test('registering takes an invitation', async ({ page, world }) => {
    await world.switch({ invitationsOnly: true });
    const { codes } = await world.call<{ codes: string[] }>(
      'POST /api/admin/invitations',
      { count: 1 },
      await world.admin(),
    );
    await page.goto(`/register?invitation=${codes[0] ?? ''}`);
    await expect(page.getByLabel('Invitation code')).toHaveValue(codes[0] ?? '');
    await page.getByLabel('Name in the game').fill('Convidada');
    await page.getByLabel('Email').fill('convidada@example.com');
    await page.getByLabel('Password').fill(PASSWORD);
    await page.getByLabel('Date of birth').fill('1990-05-17');
    await button(page, 'Create account').click();
    await expect(page.getByRole('link', { name: 'Convidada' })).toBeVisible();
  });
});
