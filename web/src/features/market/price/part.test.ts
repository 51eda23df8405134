import { expect, test } from 'vitest';
import { canBuyPart, priceOfPart } from './part';

test('a part is rounded up, and the whole costs its price', () => {
  const lot = { price: 1000, quantity: 3 };
  expect([1, 2, 3].map((units) => priceOfPart(lot, units))).toEqual([334, 667, 1000]);
});

test('a part of a large lot is exact', () => {
  // The exact share is a billionth above 999,999,997, which floats lose.
  expect(priceOfPart({ price: 999_999_998, quantity: 999_999_999 }, 999_999_998)).toBe(999_999_998);
});

test('a part and its rest must each be worth the least price', () => {
  const lot = { price: 500, quantity: 10 };
  const allowed = [1, 2, 8, 9, 10, 11].filter((units) => canBuyPart(lot, units, 100));
  expect(allowed).toEqual([2, 8, 10]);
});
