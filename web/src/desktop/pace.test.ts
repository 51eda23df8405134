import { expect, test } from 'vitest';
import { oneRequestATurn } from './pace';

test('extra requests are made up for, even those of a turn that failed', async () => {
  const costs = [1, 3, 0, 2, 1];
  let requests = 0;
  const work = () => {
    const cost = costs.shift() ?? 0;
    requests += cost;
    return cost === 2 ? Promise.reject(new Error('offline')) : Promise.resolve();
  };
  const takeTurn = oneRequestATurn(work, () => requests);
  const totals = [];
  for (let turn = 0; turn < 8; turn++) {
    await takeTurn().catch(() => undefined);
    totals.push(requests);
  }
  expect(totals).toEqual([1, 4, 4, 4, 4, 6, 6, 7]);
});

test('a turn does not begin while the last is under way', async () => {
  let begun = 0;
  const work = () => {
    begun++;
    return Promise.resolve();
  };
  const takeTurn = oneRequestATurn(work, () => 0);
  await Promise.all([takeTurn(), takeTurn()]);
  expect(begun).toBe(1);
});
