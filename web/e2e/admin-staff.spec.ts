import { readFile } from 'node:fs/promises';
import { button, enter, expect, panel, test } from './support/test';
import { totp } from './support/totp';
import { PASSWORD } from './support/world';

test('a support account does not see content or reports', async ({ page, world }) => {
  const member = await world.player(undefined, 'Dandara');
  await enter(page, await world.admin(), `/admin/players/${member.playerId}`);
  await button(page, 'Set the role').click();
  await page.getByLabel('Role').selectOption('support');
  await page.getByLabel('Reason').fill('Hired');
  await page.keyboard.press('Enter');
  await expect(panel(page, 'Dandara')).toContainText('Support');

  await enter(page, member, '/admin');
  await expect(page.getByRole('navigation', { name: 'Admin' }).getByRole('link')).toHaveText([
    'Dashboard',
    'Players',
    'Orders',
    'Approvals',
    'Notify',
    'Switches',
    'My second factor',
  ]);
  await page.goto('/admin/monthly');
  await expect(page.getByText('your role does not open it')).toBeVisible();
});

test('past the threshold, a second person approves', async ({ page, world }) => {
  const player = await world.player({ creditsCents: 9000 }, 'Iracema');
  const finance = await world.hire('finance');
  await enter(page, await world.admin(), '/admin/switches');

  await page.getByLabel('Approval above').fill('50');
  await page.getByLabel('Reason').fill('House policy');
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await world.grant(player, { creditsCents: 7700 });
  await world.call('POST /api/cash-outs', { amountCents: 6000, pixKey: player.email }, player);

  await enter(page, finance, '/admin/approvals');
  const request = page.getByRole('row').filter({ hasText: 'Iracema' });
  await request.getByRole('button', { name: 'Approve' }).click();
  await expect(page.getByRole('dialog')).toContainText('CreditsR$77.00');
  await page.getByRole('dialog').getByRole('button', { name: 'Approve' }).click();
  await page.getByText('Done.').waitFor();
  expect(await world.call('GET /api/me', undefined, player)).toMatchObject({
    wallet: { creditsCents: 10_700 },
  });

  await page.getByRole('link', { name: 'Cash-outs are approved' }).click();
  await expect(request).toContainText('Needs approval');
  await request.getByRole('button', { name: 'Approve' }).click();
  await expect(request).toContainText('Approved');
  await expect(request.getByRole('button')).toHaveText(['Reject']);
});

test('a refusal for want of a second factor leads to its enrolment', async ({ page, world }) => {
  const member = await world.hire('finance');
  // Only a deployed server demands it.
  await page.route('**/api/admin/dashboard*', (route) =>
    route.fulfill({ status: 403, json: { code: 'TOTP_ENROLMENT_REQUIRED', detail: '' } }),
  );
  await enter(page, member, '/admin');
  await expect(page.getByText('Staff need a second factor on this server.')).toBeVisible();
  await page.getByLabel('Your password').fill(PASSWORD);
  await button(page, 'Continue').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const secret = await page.locator('form code').innerText();
  await page.getByLabel('Authenticator code').fill(totp(secret, await world.now()));
  await button(page, 'Turn on').click();
  await expect(page.getByText('Your second factor is on.')).toBeVisible();
  await button(page, 'I have saved them').click();

  await page.getByRole('link', { name: 'Reports' }).click();
  const download = page.waitForEvent('download');
  await button(page, 'Download CSV').click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('creditsOwedAtClose');
});
