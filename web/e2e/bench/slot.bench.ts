import { button, enter, expect, test } from '../support/test';
import { LEAST_FRAMES, recordFrames } from './frames';

/** One of the runs that the slot offers: 10, 25, 50, 100 or 1,000. */
const SPINS = Number(process.env.SPINS ?? 1000);
const WARM_UP_SPINS = 10;
const MOST_GROWTH_MB = 10;

test(`${SPINS} auto-spins in turbo`, async ({ page, world }) => {
  const devtools = await page.context().newCDPSession(page);
  const heapMb = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  let played = 0;
  page.on('response', (reply) => (played += Number(reply.url().endsWith('/spin') && reply.ok())));
  const autoSpin = async (spins: number) => {
    played = 0;
    // Finding a button by its role would take time from the frames that are being timed.
    for (const hasText of ['Auto-spin', new RegExp(`^${spins.toLocaleString('en')} spins`)])
      await page.locator('button', { hasText }).click();
    await page.locator('.slot-spin[aria-disabled=true]').waitFor();
    // A locator would search the page on every frame that is being timed.
    await page.waitForFunction(
      () => document.querySelector('.slot-spin[aria-disabled=false]'),
      null,
      {
        polling: 1000,
        timeout: 0,
      },
    );
    expect(played).toBe(spins);
  };

  await enter(page, await world.player({ creditsCents: 100_000 }), '/slot');
  await button(page, 'Turbo').click();
  await autoSpin(WARM_UP_SPINS);
  const before = await heapMb();
  const report = await recordFrames(page);
  await autoSpin(SPINS);
  const { summary, worstSecond } = await report();
  console.log(summary);
  const after = await heapMb();
  console.log(`heap after collection: ${before.toFixed(1)} to ${after.toFixed(1)} MB`);
  await expect(page.getByText('Roll verified')).toBeVisible();
  expect(after - before).toBeLessThan(MOST_GROWTH_MB);
  expect(worstSecond).toBeGreaterThanOrEqual(LEAST_FRAMES);
});
