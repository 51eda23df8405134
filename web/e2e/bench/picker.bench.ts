import { importLargeCatalog } from '../support/catalog';
import { enter, expect, panel, test } from '../support/test';
import { recordFrames } from './frames';

const SCROLL_MS = 20_000;
/** A fast flick, kept up. */
const PIXELS_A_SECOND = 3000;

test('scrolling the upgrade picker over 34,500 items', async ({ page, world }) => {
  await importLargeCatalog(world);
  await enter(page, await world.player(), '/upgrade');
  const targets = panel(page, 'Targets');
  await expect(targets).toContainText(/34,5\d\d/);
  const list = targets.locator('.virtual');
  await list.scrollIntoViewIfNeeded();
  const report = await recordFrames(page);
  const row = await list.evaluate(
    async (list, [durationMs, speed]) => {
      const start = await new Promise(requestAnimationFrame);
      for (
        let now = start;
        now - start < durationMs;
        now = await new Promise(requestAnimationFrame)
      )
        list.scrollTop = ((now - start) / 1000) * speed;
      return list.querySelector('li')?.ariaPosInSet;
    },
    [SCROLL_MS, PIXELS_A_SECOND] as const,
  );
  console.log(`${(await report()).summary}\nreached row ${row ?? 0}, fetching pages on the way`);
});
