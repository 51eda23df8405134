import type { Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import type { Schemas } from '@/api/types';
import { MINING } from './support/backend';
import { button, enter, expect, panel, test } from './support/test';
import { open } from './support/tour';

test.use({ content: MINING, timezoneId: 'America/Sao_Paulo' });

const dialog = (page: Page) => page.getByRole('dialog');
const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });
const part = (page: Page, name: string) => dialog(page).getByRole('group', { name, exact: true });

async function confirm(page: Page, name: string) {
  await dialog(page).getByRole('button', { name, exact: true }).click();
  await expect(dialog(page)).toHaveCount(0);
}

async function publish(page: Page) {
  await button(page, 'Preview changes').click();
  await confirm(page, 'Publish');
}

test('a studio’s own content is edited, and left-out mechanics have no screens', async ({
  page,
  world,
}) => {
  const admin = await world.admin();
  await enter(page, admin, '/admin');
  await expect(panel(page, 'Totals')).toBeVisible();
  await expect(page.locator('main')).not.toContainText(/Stages|Loot boxes|Slot|Upgrade|cash-outs/);

  for (const [view, name] of [
    ['items', 'Plasma drill'],
    ['exchanges', 'Crack a geode'],
    ['exchanges', 'Daily fuel'],
    ['currencies', 'Ore'],
    ['translations', 'Fuel'],
  ] as const) {
    await open(page, `/admin/${view}`);
    await row(page, name).first().getByRole('button', { name: 'Edit' }).click();
    await button(page, 'Preview changes').click();
    await expect(dialog(page), name).toContainText('Nothing would change');
  }

  await open(page, '/admin/currencies');
  await button(page, 'Add').click();
  await page.getByLabel('Id', { exact: true }).fill('scrap');
  await page.getByLabel('Name').fill('Scrap');
  await page.getByLabel('Players may trade in it').click();
  await publish(page);
  await expect(row(page, 'Scrap').getByRole('cell').nth(3)).toHaveText('No');
  await expect(row(page, 'Fuel').getByRole('cell').nth(3)).toHaveText('Yes');

  await open(page, '/admin/exchanges');
  await button(page, 'Add').click();
  await page.getByLabel('Id', { exact: true }).fill('salvage');
  await page.getByLabel('Name').fill('Salvage');
  await button(page, 'Add: Outcome').click();
  for (const [name, currency, amount] of [
    ['Cost', 'Scrap', '1,000'],
    ['Outcome 1', 'Ore', '5'],
    ['Outcome 2', 'Fuel', '2'],
  ] as const) {
    await part(page, name).getByRole('button', { name: 'Add: Line' }).click();
    await part(page, name).getByLabel('What').selectOption(currency);
    await part(page, name).getByLabel('Quantity').fill(amount);
  }
  await part(page, 'Outcome 1').getByLabel('Weight').fill('3');
  await expect(part(page, 'Outcome 2')).toContainText('Chance: 25%');
  await page.getByLabel('Limit').selectOption('Each week');
  await publish(page);
  await expect(row(page, 'Salvage')).toContainText(/Scrap × 1,000.*Ore × 5: 75%.*1 a week/);

  await open(page, '/admin/events');
  await button(page, 'Add').click();
  await page.getByLabel('Id', { exact: true }).fill('sale');
  await page.getByLabel('Name').fill('Fuel sale');
  await page.getByLabel('Starts').fill('2099-01-01T09:00');
  await page.getByLabel('Ends').fill('2099-01-02T09:00');
  await page.getByLabel('Field of the rules').fill('exchanges.buy-fuel.cost.currencies.ore');
  await expect(dialog(page)).toContainText('Usually: 30');
  await page.getByLabel('During the event').fill('15');
  await publish(page);
  await expect(row(page, 'Fuel sale')).toContainText(/Upcoming.*30 → 15/);
  const { rules } = await world.call<Schemas['ContentFile']>(
    'GET /api/admin/content',
    undefined,
    admin,
  );
  expect(Date.parse(rules.events?.sale?.startsAt ?? '')).toBe(Date.parse('2099-01-01T12:00Z'));
  await button(page, 'Remove').click();
  await confirm(page, 'Publish');
  await expect(row(page, 'Fuel sale')).toHaveCount(0);
});

test('support finds what a key gave, and a second person lets them confiscate it', async ({
  page,
  world,
}) => {
  const [admin, support] = [await world.admin(), await world.hire('support')];
  const { key } = await world.call<{ key: string }>(
    'POST /api/admin/keys',
    {
      name: 'Match server',
      scopes: ['economy', 'players'],
      dailyLimitCents: 500_000,
      reason: 'test',
    },
    admin,
  );
  const { playerId } = await world.call<Schemas['Tokens']>(
    'POST /api/server/sessions',
    { externalId: 'pilot-7', displayName: 'Vega' },
    { token: key },
  );
  const given = await page.request.post(`/api/server/players/${playerId}/transactions`, {
    headers: { Authorization: `Bearer ${key}`, 'Idempotency-Key': randomUUID() },
    data: { reason: 'Match 12', give: { currencies: { ore: 700 }, items: [{ itemId: 'drill' }] } },
  });
  await expect(given).toBeOK();

  await enter(page, support, `/admin/players/${playerId}`);
  await expect(panel(page, 'Vega')).toContainText('pilot-7');
  await button(page, 'Grant').click();
  await dialog(page).getByLabel('Fuel').fill('4');
  await page.getByLabel('Reason').fill('Outage');
  await confirm(page, 'Grant');
  await expect(panel(page, 'Vega')).toContainText('24 Fuel');

  await page.getByRole('radio', { name: 'Ledger' }).click();
  await expect(row(page, 'Account opened')).toBeVisible();
  await page.getByLabel('Currency').selectOption('Ore');
  await expect(page.locator('tbody tr')).toHaveText([/Key “Match server”.*Match 12/]);
  await page.getByLabel('First day').fill('2099-01-01');
  await expect(page.getByText('No entry matches.')).toBeVisible();

  await world.switch({ approvalAboveCents: 100 });
  await button(page, 'Ban').click();
  await page.getByLabel('Reason').fill('Cheating');
  await confirm(page, 'Ban');
  await button(page, 'Confiscate').click();
  await page.getByLabel('Reason').fill('Cheating');
  await confirm(page, 'Confiscate');
  await expect(page.getByText('this waits for a second person')).toBeVisible();

  await enter(page, admin, '/admin/approvals');
  await button(page, 'Approve').click();
  await expect(dialog(page)).toContainText(/Take.*Ore700/);
  await confirm(page, 'Approve');
  expect(await world.call(`GET /api/admin/players/${playerId}`, undefined, admin)).toMatchObject({
    wallet: { currencies: { ore: 0, fuel: 0 } },
    items: [],
  });
  await open(page, '/admin/log');
  await expect(row(page, 'Match server')).toContainText(
    '(Active; economy, players; R$5,000.00 a day)',
  );
  await expect(page.getByRole('table')).toContainText('Fuel × 24 + Ore × 700 + Copy');
});
