import { expect, test } from 'vitest';
import { offerRange } from './offerRange';

test('an offer is at least half the price and the market’s least, and under the price', () => {
  expect(offerRange(1001, 100)).toEqual({ least: 501, most: 1000 });
  expect(offerRange(101, 100)).toEqual({ least: 100, most: 100 });
  expect(offerRange(100, 100)).toBeUndefined();
});
