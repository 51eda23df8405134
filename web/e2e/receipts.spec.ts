import type { Locator, Page } from '@playwright/test';
import { execFile } from 'node:child_process';
import { cp, readFile, rm } from 'node:fs/promises';
import { promisify } from 'node:util';
import type { ReceiptFile } from '@/tlog/receiptFile';
import { seriousViolations } from './support/axe';
import { FORJA } from './support/backend';
import { button, enter, expect, panel, test } from './support/test';
import { WIDTHS } from './support/tour';
import type { World } from './support/world';

const RECEIPT = '**/api/ledger/*/receipt';
const SWORDS = { items: [{ itemId: 'espada-ferro', quantity: 2 }] };

const published = async ({ backend }: World, name: 'key' | 'checkpoint') =>
  (await fetch(`${backend.url}/api/log/${name}`)).text();

const warning = (page: Page, hasText: string) => page.getByRole('alert').filter({ hasText });

async function save(control: Locator) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  const path = await download.path();
  return { path, saved: JSON.parse(await readFile(path, 'utf8')) as unknown };
}

const forja = (...args: string[]) => promisify(execFile)(FORJA, args);

async function forjaVerifies(world: World, path: string) {
  const key = (await published(world, 'key')).trim();
  await forja('verify', path, '--key', key);
}

async function checkFile(page: Page, file: unknown, verdict: string) {
  const buffer = Buffer.from(JSON.stringify(file));
  await page
    .getByLabel('Receipt file')
    .setInputFiles({ name: 'receipt.json', mimeType: 'application/json', buffer });
  await expect(panel(page, 'Check a saved receipt').getByRole('alert')).toContainText(verdict);
}

async function upgrade(page: Page) {
  await panel(page, 'Your items').getByRole('listitem').first().click();
  await panel(page, 'Targets').getByRole('radio', { name: '2×+' }).click();
  await panel(page, 'Targets').getByRole('listitem').first().click();
  await button(page, 'Upgrade').click();
  await expect(page.getByText('Roll verified')).toBeVisible();
}

test('a saved receipt passes `forja verify` and the page, logged yet or not', async ({
  page,
  world,
}) => {
  await enter(page, await world.player(SWORDS), '/upgrade');
  await upgrade(page);
  await page.getByRole('link', { name: 'Proof' }).first().click();
  await expect(panel(page, 'Verdict')).toContainText('is signed, and is in the public log');
  await expect(panel(page, 'The public log')).toContainText(await published(world, 'key'));
  const roll = await save(button(page, 'Save receipt'));
  const file = roll.saved as ReceiptFile;
  expect(file.commitment).toContain('forja commitment v1');
  expect(file.proof).toMatchObject({ kind: 'upgrade' });
  await forjaVerifies(world, roll.path);

  await page.route(RECEIPT, async (route) => {
    const { receipt } = (await (await route.fetch()).json()) as ReceiptFile;
    await route.fulfill({ json: { receipt, index: null, path: null, checkpoint: null } });
  });
  await page.getByRole('link', { name: 'Ledger' }).click();
  await expect(page.getByRole('heading', { name: 'Ledger' })).toBeVisible();
  const unlogged = await save(button(page, 'Save receipt').last());
  await expect(page.getByText('is signed, but is not in the public log yet')).toBeVisible();
  await forjaVerifies(world, unlogged.path);

  await page.getByRole('link', { name: 'Fairness' }).click();
  const edited = { ...file, receipt: file.receipt.replace('time 2', 'time 1') };
  await checkFile(page, edited, 'not signed by the key that this browser pinned');
  await checkFile(page, unlogged.saved, 'was not in the public log yet');
  await checkFile(page, file, 'is signed, and is in the public log');
  await expect(button(page, 'Save the evidence')).toHaveCount(0);
  await page.setViewportSize(WIDTHS.phone);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(WIDTHS.phone.width);
});

test('a receipt of another roll warns unasked, and so does a forged one', async ({
  page,
  world,
}) => {
  const player = await world.player(SWORDS);
  const { fairness } = await world.upgradeSword(player);
  const earlier = await world.call<ReceiptFile>(
    `GET /api/ledger/${fairness.rollId}/receipt`,
    undefined,
    player,
  );
  let json = earlier;
  await page.route(RECEIPT, (route) => route.fulfill({ json }));
  await enter(page, player, '/upgrade');
  await upgrade(page);
  const bad = warning(page, 'The server sent a bad receipt.');
  await expect(bad).toContainText('not the ones that this browser saw');
  const { saved } = await save(button(page, 'Save the evidence'));
  expect(saved).toMatchObject({ received: earlier });
  await button(page, 'Dismiss').click();

  json = { ...earlier, receipt: earlier.receipt.replace('time 2', 'time 1') };
  await page.goto(`/verify?roll=${fairness.rollId}`);
  await expect(bad).toContainText('not signed by the key that this browser pinned');

  await enter(page, await world.player(), '/ledger');
  await expect(page.getByRole('heading', { name: 'Ledger' })).toBeVisible();
  await expect(bad).toHaveCount(0);
});

test('a forked log, a restore and a new key at the same address each warn', async ({
  page,
  world,
  backend,
}, testInfo) => {
  const backup = testInfo.outputPath('backup');
  const sizeOf = (checkpoint: string) => Number(checkpoint.split('\n')[1]);
  const goBack = async (dataDir: string) => {
    await rm(dataDir, { recursive: true });
    await cp(backup, dataDir, { recursive: true });
  };
  const follows = (checkpoint: string) =>
    expect(panel(page, 'The public log')).toContainText(`so far${sizeOf(checkpoint)}`);
  await page.setViewportSize(WIDTHS.phone);
  const backedUp = await published(world, 'checkpoint');
  await backend.restart((dataDir) => cp(dataDir, backup, { recursive: true }));
  await world.player();
  const held = await published(world, 'checkpoint');
  await page.goto('/verify');
  await follows(held);

  await backend.restart(goBack);
  await world.player(SWORDS);
  const seen = await published(world, 'checkpoint');
  await page.reload();
  await expect(warning(page, 'The public log was rewritten.')).toBeVisible();
  await expect(button(page, 'Dismiss')).toHaveCount(0);
  await page.goto('/nowhere');
  const { saved } = await save(button(page, 'Save the evidence'));
  expect(saved).toMatchObject({ kind: 'fork', held, seen });
  await button(page, 'Dismiss').click();
  await page.goto('/verify');
  await follows(seen);

  await backend.restart(async (dataDir) => {
    await goBack(dataDir);
    await forja('restore', '--data-dir', dataDir);
  });
  await page.reload();
  await expect(warning(page, 'restored from a backup')).toContainText(
    `${sizeOf(seen) - sizeOf(backedUp)} entries were undone`,
  );
  await button(page, 'Understood').click();

  await backend.restart((dataDir) => rm(dataDir, { recursive: true }));
  const newKey = await published(world, 'key');
  await enter(page, await world.player(), '/verify');
  await expect(warning(page, 'signing key has changed')).toContainText(newKey);
  await expect(panel(page, 'The public log')).not.toContainText(newKey);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(WIDTHS.phone.width);
  expect(await seriousViolations(page)).toEqual([]);
  await button(page, 'Trust the new key').click();
  await expect(panel(page, 'The public log')).toContainText(newKey);
  await follows(await published(world, 'checkpoint'));
  await expect(page.getByRole('alert')).toHaveCount(0);
});
