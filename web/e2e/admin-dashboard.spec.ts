import type { Page } from '@playwright/test';
import type { Schemas } from '@/api/types';
import { seriousViolations } from './support/axe';
import { MINING } from './support/backend';
import { button, enter, expect, panel, test } from './support/test';
import { open, WIDTHS } from './support/tour';

test.use({ content: MINING, viewport: WIDTHS.phone });

const EIGHT_DAYS = 8 * 86_400;

const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).click();
const expectLines = (page: Page, title: string, lines: string[]) =>
  expect(panel(page, title).locator('tbody tr')).toHaveText(lines, { useInnerText: true });

async function expectUsable(page: Page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(WIDTHS.phone.width);
  expect(await seriousViolations(page)).toEqual([]);
}

test('the dashboard is exact, and says when it is not or the audit objects', async ({
  page,
  world,
}) => {
  const miner = await world.guest({ currencies: { ore: 1000 }, creditsCents: 1234 });
  const exchange = (id: string) => world.call(`POST /api/exchanges/${id}`, {}, miner);
  await exchange('build-drill');
  await exchange('build-drill');
  await exchange('buy-fuel');
  await world.advance(EIGHT_DAYS);
  await world.grant(miner, { currencies: { ore: 7 }, items: [{ itemId: 'ice', quantity: 40 }] });
  await world.advance();

  await enter(page, await world.admin(), '/admin/dashboard?part=currencies');
  await expectLines(page, 'Ore', [
    'Sources 1,007 1,007',
    'Gift 1,007 1,007',
    'Sinks 230 230',
    'Exchange 230 230',
    'Net 777 777',
  ]);
  await expect(page.locator('main .notice')).toHaveCount(0);
  await choose(page, '7 d');
  await expectLines(page, 'Ore', [
    'Sources 7 1,007',
    'Gift 7 1,007',
    'Sinks 0 230',
    'Exchange 0 230',
    'Net 7 777',
  ]);
  await expect(panel(page, 'Credits').getByRole('row', { name: 'Gift' })).toHaveText(
    'GiftR$0.00R$12.34',
  );
  await expectUsable(page);

  await choose(page, 'Items');
  const ice = 'Comet ice 40 0 40 Gift: 40';
  await expectLines(page, 'Sources and sinks of items', ['Drill 2 0 2 Exchange: 2', ice]);
  await button(page, 'Item All').click();
  await button(page, /Comet ice/).click();
  await expectLines(page, 'Sources and sinks of items', [ice]);

  await choose(page, 'Audit');
  const checkpoint = await (await page.request.get('/api/log/checkpoint')).text();
  const size = checkpoint.split('\n')[1] ?? '';
  await expect(panel(page, 'The public log')).toContainText(
    `Entries in the log${size}Counted in the figures${size}`,
  );
  await expect(page.getByText('The audit has found nothing wrong.')).toBeVisible();

  // A sound server with a short history gives none of these answers.
  const problem = 'entry <b>7</b> is not the one that was logged';
  await page.route('**/api/admin/dashboard?*', async (route) => {
    const sound = (await (await route.fetch()).json()) as Schemas['Dashboard'];
    const findings = [{ at: sound.log.auditedAt, problem }];
    await route.fulfill({ json: { ...sound, approximate: true, log: { ...sound.log, findings } } });
  });
  await page.route(
    '**/api/admin/reports/monthly?*',
    (route) => route.fulfill({ status: 503, json: { code: 'NOT_SET_UP', detail: '' } }),
    { times: 1 },
  );
  await open(page, '/admin/dashboard');
  await expect(page.getByText('These figures are approximate')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText(problem);
  await page.getByRole('link', { name: 'See the findings' }).click();
  await expect(panel(page, 'The audit’s findings')).toContainText(problem);
  await expectUsable(page);

  await open(page, '/admin/monthly');
  await expect(page.getByText('no report until every entry has been counted')).toBeVisible();
  await button(page, 'Try again').click();
  await expect(panel(page, 'Credits')).toContainText('Owed at closeR$12.34');
});
