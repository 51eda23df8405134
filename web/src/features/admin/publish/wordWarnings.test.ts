import i18next from 'i18next';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import '@/i18n/withoutBrowser';
import type { Schemas } from '@/api/types';
import { wordWarnings } from './wordWarnings';

const { schemas } = (
  JSON.parse(readFileSync('../docs/openapi.json', 'utf8')) as {
    components: { schemas: { WarningKind: { enum: Schemas['WarningKind'][] } } };
  }
).components;

const DATA = { subject: 'Anel', count: 3, qualityIndex: 23, costCents: 777, averageCents: 888 };

test.for(['en', 'pt'])('every kind of warning has a sentence in %s', async (language) => {
  await i18next.changeLanguage(language);
  const lines = wordWarnings(
    schemas.WarningKind.enum.map((kind) => ({ kind, ...DATA })),
    [],
  );
  expect(lines.length).toBeGreaterThan(8);
  expect(lines.filter((line) => /warning\.|\{\{|777|888/.test(line))).toEqual([]);
});

test('a warning is worded from its data, and old ones keep their lines', async () => {
  await i18next.changeLanguage('pt');
  const [line] = wordWarnings([{ kind: 'profitableFusion', ...DATA }], ['in English']);
  expect(line?.replace(/\u00a0/g, ' ')).toBe(
    'A fusão dá lucro: duas cópias de Anel (Raro +3) custam R$ 7,77 e rendem, em média, R$ 8,88.',
  );
  expect(wordWarnings([], ['in English'])).toEqual(['in English']);
});
