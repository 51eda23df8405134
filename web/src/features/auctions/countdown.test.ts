import { expect, test } from 'vitest';
import { countdown } from './countdown';

test.each([
  [1, 'seconds', 1, 0],
  [59_001, 'minutes', 1, 0],
  [3_599_000, 'minutes', 59, 59],
  [3_600_000, 'hours', 1, 0],
  [86_399_000, 'hours', 23, 59],
  [180_000_000, 'days', 2, 2],
])('%i ms are counted in %s', (ms, unit, large, small) => {
  expect(countdown(ms)).toEqual({ unit, large, small });
});
