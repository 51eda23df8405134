import type { Page } from '@playwright/test';
import type { Schemas } from '@/api/types';
import { openPool, spinUntilFreeSpins } from './support/slot';
import { button, enter, expect, panel, test } from './support/test';
import type { World } from './support/world';

type Round = Schemas['SlotRound'];

const SPIN = '**/api/slots/25/spin';
const reais = (amount: number) => `R$${amount.toFixed(2)}`;
const lastRound = (page: Page) => panel(page, 'Last round');
const roundsOf = async (world: World, player: { token: string }) =>
  (await world.call<Schemas['RoundHistory']>('GET /api/slots/25/rounds', undefined, player)).rounds;

async function arrive(page: Page, world: World, creditsCents = 1000) {
  const player = await world.player({ creditsCents });
  await enter(page, player, '/slot');
  await button(page, 'Turbo').click();
  return player;
}

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('the space bar spins, and the round is told, paid and verified', async ({ page, world }) => {
    await arrive(page, world);
    await page.getByRole('radio', { name: 'R$1.00' }).click();
    await expect(panel(page, 'Paytable')).toContainText('for a bet of R$1.00');
    await expect(panel(page, 'Prizes')).toContainText('RTP 94%');
    await page.getByRole('heading', { level: 1 }).click();
    const [reply] = await Promise.all([page.waitForResponse(SPIN), page.keyboard.press('Space')]);
    const { round_win } = (await reply.json()) as Round;
    await expect(lastRound(page)).toContainText(`won ${round_win ? reais(round_win) : 'nothing'}.`);
    await expect(lastRound(page)).toContainText('Roll verified');
    await expect(page.getByRole('list', { name: 'Wallet' })).toContainText(reais(9 + round_win));
    await page.getByRole('link', { name: 'Proof' }).click();
    await expect(panel(page, 'Verdict')).toContainText('The proof is valid.');
    await expect(panel(page, 'Verdict')).toContainText('once the book has closed');
  });
});

test('auto-spin plays its count and no more', async ({ page, world }) => {
  const player = await arrive(page, world);
  await button(page, 'Auto-spin').click();
  await button(page, /^10 spins/).click();
  await expect.poll(() => roundsOf(world, player), { timeout: 60_000 }).toHaveLength(10);
  await expect(button(page, 'Spin')).toBeEnabled();
  expect(await roundsOf(world, player)).toHaveLength(10);
});

test('a refusal stops auto-spin, and says why', async ({ page, world }) => {
  await arrive(page, world, 10);
  await button(page, 'Auto-spin').click();
  await button(page, /^10 spins/).click();
  await expect(page.getByRole('alert')).toContainText('Your balance is too low.');
  await expect(button(page, 'Auto-spin')).toBeEnabled();
});

const TAMPERINGS: Record<string, (round: Round) => void> = {
  win: (round) => (round.round_win += 0.2),
  grid: ({ tumble_steps: [step] }) => {
    const row = step?.grid[0] ?? [];
    row[0] = row[0] === 'X' ? 'Flor' : 'X';
  },
};

for (const [name, tamper] of Object.entries(TAMPERINGS)) {
  test(`a spin with another ${name} raises the alarm`, async ({ page, world }) => {
    await page.route(SPIN, async (route) => {
      const json = (await (await route.fetch()).json()) as Round;
      tamper(json);
      await route.fulfill({ json });
    });
    await arrive(page, world);
    await button(page, 'Spin').click();
    await expect(page.getByRole('alert').filter({ hasText: 'Fairness alarm.' })).toBeVisible();
    await expect(lastRound(page)).toContainText('Roll failed its check');
  });
}

test('a round whose reply never came is resumed after a reload, and bought once', async ({
  page,
  world,
}) => {
  const player = await arrive(page, world);
  await page.route(SPIN, (route) => route.fetch(), { times: 1 });
  await button(page, 'Spin').click();
  await expect.poll(() => roundsOf(world, player)).toHaveLength(1);
  await page.reload();
  await expect(page.getByText('Your interrupted round was resumed.')).toBeVisible();
  await expect(lastRound(page)).toContainText('Roll verified');
  expect(await roundsOf(world, player)).toHaveLength(1);
});

test('a bet lost with the connection is not made behind the player’s back', async ({
  page,
  context,
  world,
}) => {
  const player = await arrive(page, world);
  await button(page, 'Spin').click();
  await expect(lastRound(page)).toContainText('Roll verified');
  await expect(button(page, 'Spin')).toBeEnabled();
  await context.setOffline(true);
  await button(page, 'Spin').click();
  await expect(page.getByText('Your bet: no answer yet.')).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByText('Your last bet was not made')).toBeVisible();
  expect(await roundsOf(world, player)).toHaveLength(1);
});

test('free spins are replayed, and their ticket is checked once the book closes', async ({
  page,
  world,
}) => {
  const player = await world.player({ creditsCents: 5000 });
  const pool = await openPool(world, 40);
  await spinUntilFreeSpins(world, player, 40);
  await pool.close();
  await enter(page, player, '/slot/history');
  await button(page, 'Replay').first().click();
  const replay = page.getByRole('dialog');
  await expect(replay.locator('.slot-meters')).toContainText(/\d+ \/ 15/);
  await button(page, 'Skip').click();
  await expect(replay.locator('.slot-meters')).toContainText('R$18.80');
  await button(page, 'Close').click();
  await page.getByRole('link', { name: 'Proof' }).first().click();
  await expect(panel(page, 'Verdict')).toContainText('The proof is valid.');
  await expect(panel(page, 'Verdict')).toContainText('Ticket at that index');

  await page.goto(`/slot/pools/${pool.id}`);
  await expect(panel(page, 'Books')).toContainText('Paid R$18.80');
  const [log] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Log').first().click(),
  ]);
  expect(log.suggestedFilename()).toBe(`book-${pool.id}-0-0.json`);
});

test('a player cashes out, and sees the receipt', async ({ page, world }) => {
  const player = await world.player({ creditsCents: 5000 });
  await enter(page, player, '/cash-outs');
  await page.getByLabel('Amount (R$)').fill('12,50');
  await page.getByLabel('Pix key').fill('aurora@example.com');
  await button(page, 'Cash out').click();
  const [reply] = await Promise.all([
    page.waitForResponse((reply) => reply.request().method() === 'POST'),
    button(page, 'Confirm').click(),
  ]);
  await expect(panel(page, 'Your cash-outs')).toContainText('Waiting');
  await expect(panel(page, 'New cash-out')).toContainText('R$37.50');

  const { id } = (await reply.json()) as Schemas['CashOut'];
  await world.payCashOut(id, 'E2026122512');
  await page.reload();
  await expect(panel(page, 'Your cash-outs')).toContainText('E2026122512');
});
