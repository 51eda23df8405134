import i18next from 'i18next';
import { expect, test } from 'vitest';
import '@/i18n/withoutBrowser';
import { count, reais } from './schemas';

const SCHEMAS = { count, reais };

test.for([
  ['pt', 'count', '1.000', 1000],
  ['en', 'count', '1,000', 1000],
  ['pt', 'count', '1,000', 'ambiguous'],
  ['pt', 'count', '1.00', 'count'],
  ['en', 'count', '0', 'count'],
  ['pt', 'reais', 'R$ 1.000', 100_000],
  ['en', 'reais', '1.000', 'ambiguous'],
  ['en', 'reais', 'ten', 'money'],
] as const)('in %s, the %s field takes "%s" as %s', async ([language, schema, typed, outcome]) => {
  await i18next.changeLanguage(language);
  const read = SCHEMAS[schema].safeParse(typed);
  const messages = read.error?.issues.map(({ message }) => message).join();
  expect(messages ?? read.data).toBe(outcome);
});
