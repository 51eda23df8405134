import { expect, test } from 'vitest';
import { Dice } from '../dice';
import { holds } from '../finding';
import check, { goodsTally, provenGoods } from './exchange';

const seeds = { serverSeed: 'ab'.repeat(32), clientSeed: 'forja', nonce: 3 };
const odds = [
  { weight: 40, give: { currencies: { ore: 5 }, items: [{ itemId: 'ice', quantity: 3 }] } },
  { weight: 30, give: { items: [{ itemId: 'drill' }] } },
  { weight: 30, give: {} },
];

const isTrue = async (outcomes: number[], shown = odds) =>
  (await check({ odds: shown, outcomes }, new Dice(seeds))).every(holds);

test('only the outcomes that the seeds give hold', async () => {
  // docs/fairness.md gives these seeds a first draw between 40 and 69.
  expect(await isTrue([1])).toBe(true);
  expect(await isTrue([0])).toBe(false);
  expect(await isTrue([1, 3])).toBe(false);
  expect(await isTrue([1], odds.with(0, { weight: 400, give: {} }))).toBe(false);
});

test('an exchange that no server could roll is refused', async () => {
  await expect(isTrue([])).rejects.toThrow();
  await expect(isTrue([0], [])).rejects.toThrow();
  await expect(isTrue(Array<number>(101).fill(0))).rejects.toThrow();
});

test('a reply tallies with its proof, unless something is missing from it', () => {
  const { times, ...proven } = provenGoods({ odds, outcomes: [0, 1, 2, 0] });
  expect(times).toBe(4);
  const reply = (ice: number) =>
    goodsTally([
      {
        currencies: { ore: 10, gold: 0 },
        items: [{ itemId: 'drill' }, { itemId: 'ice', quantity: ice }],
      },
    ]);
  expect(reply(6)).toEqual(proven);
  expect(reply(5)).not.toEqual(proven);
});
