import type { Page } from '@playwright/test';
import type { Schemas } from '@/api/types';
import { importLargeCatalog } from './support/catalog';
import { button, enter, expect, panel, test } from './support/test';
import type { World } from './support/world';

type Result = Schemas['UpgradeResult'];

async function arrive(page: Page, world: World) {
  await enter(
    page,
    await world.player({ items: [{ itemId: 'espada-ferro', quantity: 2 }] }),
    '/upgrade',
  );
}

async function bet(page: Page) {
  await panel(page, 'Your items').getByRole('listitem').first().click();
  await panel(page, 'Targets').getByRole('radio', { name: '2×+' }).click();
  await panel(page, 'Targets').getByRole('listitem').first().click();
  await button(page, 'Upgrade').click();
}

const nextResult = async (page: Page) =>
  (await (await page.waitForResponse('**/api/upgrades')).json()) as Result;

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('the pointer stops on the roll, and nothing tells the result before', async ({
    page,
    world,
  }) => {
    await arrive(page, world);
    const [{ roll, success }] = await Promise.all([nextResult(page), bet(page)]);
    await expect(panel(page, 'History')).toContainText('Your upgrades will be listed here');
    await expect(
      page.getByRole('heading', { name: success ? 'Upgrade succeeded!' : 'Upgrade failed' }),
    ).toBeVisible();
    const degrees = () =>
      page
        .getByTestId('pointer')
        .evaluate((pointer) => Number(/rotate\((.*)deg/.exec(pointer.style.transform)?.[1] ?? 0));
    await expect.poll(degrees).toBeCloseTo((roll / 100_000) * 360, 2);
    await expect(page.getByText('Roll verified')).toBeVisible();
    await expect(panel(page, 'History').getByRole('listitem')).toHaveCount(1);

    await page.getByRole('link', { name: 'Proof' }).first().click();
    await expect(panel(page, 'Verdict')).toContainText('The proof is valid.');
    await expect(panel(page, 'Verdict')).toContainText('Commitment');
  });
});

test('a visitor checks a pasted proof, and an edited one', async ({ page, world }) => {
  const player = await world.player({ items: [{ itemId: 'espada-ferro', quantity: 9 }] });
  const { fairness } = await world.call<Result>(
    'POST /api/crafting/synthesis',
    { autoQuality: 'common' },
    player,
  );
  const proof = await world.call<object>(`GET /api/rolls/${fairness.rollId}/verify`);
  await page.goto('/verify');
  for (const [pasted, verdict] of [
    [proof, 'The proof is valid.'],
    [{ ...proof, nonce: 7 }, 'The proof is not valid.'],
    [[], 'This is not a proof'],
  ] as const) {
    await page.getByLabel('Proof or roll id').fill(JSON.stringify(pasted));
    await button(page, 'Verify').click();
    await expect(panel(page, 'Verdict')).toContainText(verdict);
  }
});

const TAMPERINGS: Record<string, (result: Result) => Result> = {
  outcome: (result) => ({ ...result, success: !result.success }),
  roll: (result) => ({ ...result, roll: (result.roll + 1) % 100_000 }),
  seed: (result) => ({ ...result, fairness: { ...result.fairness, serverSeed: 'ab'.repeat(32) } }),
};

for (const [name, tamper] of Object.entries(TAMPERINGS)) {
  test(`a reply with another ${name} raises the alarm`, async ({ page, world }) => {
    await page.route('**/api/upgrades', async (route) =>
      route.fulfill({ json: tamper((await (await route.fetch()).json()) as Result) }),
    );
    await arrive(page, world);
    await bet(page);
    await expect(page.getByText('Roll failed its check')).toBeVisible();
    await page.getByRole('link', { name: 'Ledger' }).click();
    await expect(page.getByRole('alert').filter({ hasText: 'Fairness alarm.' })).toBeVisible();
  });
}

test('a lost reply is asked for again unchanged, and the next bet is all new', async ({
  page,
  world,
}) => {
  const sent: { key?: string; body: Schemas['UpgradeBet'] }[] = [];
  await page.route('**/api/upgrades', async (route) => {
    sent.push({
      key: route.request().headers()['idempotency-key'],
      body: route.request().postDataJSON() as Schemas['UpgradeBet'],
    });
    const response = await route.fetch();
    await (sent.length === 1 ? route.abort() : route.fulfill({ response }));
  });
  await arrive(page, world);
  await bet(page);
  await expect(page.getByText('Roll verified')).toBeVisible();
  await expect(panel(page, 'History').getByRole('listitem')).toHaveCount(1);
  await panel(page, 'Your items')
    .getByRole('button', { name: /Iron Sword/ })
    .click();
  await button(page, 'Upgrade').click();
  await expect(panel(page, 'History').getByRole('listitem')).toHaveCount(2);
  await expect(page.getByText('Roll verified')).toBeVisible();

  const [lost, repeated, next] = sent;
  expect(repeated).toEqual(lost);
  expect(next?.key).not.toBe(lost?.key);
  expect(next?.body.clientSeed).not.toBe(lost?.body.clientSeed);
  expect(next?.body.expectedServerSeedHash).not.toBe(lost?.body.expectedServerSeedHash);
});

test('the target picker scrolls and searches a large catalog with few rows drawn', async ({
  page,
  world,
}) => {
  await importLargeCatalog(world);
  await arrive(page, world);
  const targets = panel(page, 'Targets');
  await expect(targets).toContainText(/34,5\d\d/);
  const scrolledTo = () =>
    targets.locator('.virtual').evaluate((list) => {
      list.scrollTop = list.scrollHeight;
      return Number(list.querySelector('li')?.ariaPosInSet);
    });
  await expect.poll(scrolledTo, { intervals: [50], timeout: 40_000 }).toBeGreaterThan(2000);
  expect(await targets.getByRole('listitem').count()).toBeLessThan(30);
  await targets.getByRole('searchbox').fill('relic 34499');
  await expect(targets.getByRole('listitem')).toHaveCount(1);
});
