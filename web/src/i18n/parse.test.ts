import { expect, test } from 'vitest';
import { parseHundredths } from './parse';

test.for([
  ['1.000', 100_000, 'ambiguous'],
  ['1,000', 'ambiguous', 100_000],
  ['12', 1200, 1200],
  ['12,5', 1250, 1250],
  ['0.29', 29, 29],
  ['1.234,56', 123_456, 123_456],
  ['1,234.56', 123_456, 123_456],
  ['1.000.000', 100_000_000, 100_000_000],
  ['1 000', 100_000, 100_000],
] as const)('%s is %s in Portuguese and %s in English', ([typed, portuguese, english]) => {
  expect(parseHundredths(typed, 'pt-BR')).toBe(portuguese);
  expect(parseHundredths(typed, 'en')).toBe(english);
});

test.for(['', '-1', '1e3', '1,2,3', '12 50', '0.125', '1.0000', '1234.567', '1.000.00'])(
  '"%s" is no number in either',
  (typed) => {
    expect(parseHundredths(typed, 'pt-BR')).toBeUndefined();
    expect(parseHundredths(typed, 'en')).toBeUndefined();
  },
);
