import type { Kind } from '@/intent/kinds';
import texts from '@/intent/locales/en';
import { PUBLISHER_ID } from './support/adScript';
import { SMALL_PHONE } from './support/outcome';
import { expect, test } from './support/test';
import { NOWHERE } from './support/tour';
import { access } from './writes/access';
import { account } from './writes/account';
import { bargains } from './writes/bargains';
import { camp } from './writes/camp';
import { content } from './writes/content';
import { Trial } from './writes/faults';
import { goods } from './writes/goods';
import { guests } from './writes/guests';
import { money } from './writes/money';
import { staff } from './writes/staff';
import { trade } from './writes/trade';
import type { Walk } from './writes/walk';

/** Each group shares a server and a page. */
const GROUPS = { access, guests, account, goods, camp, trade, bargains, staff, money, content };

/** `WRITE=grant` walks only the kinds that contain that text. */
const WANTED = new RegExp(process.env.WRITE ?? '');

test.use({ viewport: SMALL_PHONE, adsPublisherId: PUBLISHER_ID });

test('every kind of write that the client can send has a walk', () => {
  const walked = Object.values(GROUPS).flatMap((walks) => Object.keys(walks));
  expect(walked.toSorted()).toEqual(Object.keys(texts.action).toSorted());
});

for (const [group, walks] of Object.entries(GROUPS)) {
  const wanted = (Object.entries(walks) as [Kind, Walk][]).filter(([kind]) => WANTED.test(kind));
  if (wanted.length === 0) continue;
  test(`${group}: each write acts once under every fault, and says so in view`, async ({
    page,
    world,
  }) => {
    test.setTimeout(wanted.length * 60_000);
    await page.goto(NOWHERE);
    const failures: string[] = [];
    for (const [kind, walk] of wanted) {
      try {
        await test.step(kind, () => new Trial(page, world, kind, walk).run());
      } catch (error) {
        failures.push(`${kind}: ${error instanceof Error ? (error.stack ?? '') : String(error)}`);
        await page.screenshot({ path: test.info().outputPath(`${kind.replace(/\W+/g, '-')}.png`) });
        await page.unrouteAll({ behavior: 'ignoreErrors' });
        await page.evaluate(() => localStorage.clear());
        await page.goto(NOWHERE);
      }
    }
    expect(failures.length, failures.join('\n\n')).toBe(0);
  });
}
