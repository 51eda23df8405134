import i18next from 'i18next';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import '@/i18n/withoutBrowser';
import { lookUp } from '@/i18n';
import { explain } from './explain';
import { ApiError } from './problem';
import type { Schemas } from './types';

const errors = /^## Errors$(.*?)(^## |$(?![^]))/ms.exec(
  readFileSync('../docs/api.md', 'utf8'),
)?.[1];
const documented = errors?.match(/(?<=^\| \d{3} \|[^|]*`)[A-Z_]{4,}(?=`)/gm) ?? [];
const declared = (
  JSON.parse(readFileSync('../docs/openapi.json', 'utf8')) as {
    components: { schemas: { ErrorCode: { enum: string[] } } };
  }
).components.schemas.ErrorCode.enum;
const CODES = [...new Set([...documented, ...declared])];

const RULES = ['range', 'length', 'required', 'unknown', 'format', 'choice', 'other'] as const;
const FIELDS_IN_CENTS = [
  'priceCents',
  'unitPriceCents x quantity',
  'market.products.pack.priceCents',
  'aFieldOfTomorrowCents',
];
const DETAIL = 'English for developers';

const worded = (code: string, particulars: Schemas['Particulars'], retryAfter?: number) =>
  explain(new ApiError(retryAfter ? 429 : 422, code, DETAIL, retryAfter, particulars)).replace(
    /\u00a0/g,
    ' ',
  );

describe.for(['en', 'pt'])('in %s', (language) => {
  beforeEach(() => i18next.changeLanguage(language).then(() => undefined));

  test('every code has a sentence', () => {
    expect(Math.min(documented.length, declared.length)).toBeGreaterThan(90);
    expect(CODES.filter((code) => !lookUp(`problems.${code}`))).toEqual([]);
  });

  test('no refusal shows a field’s name, bare centavos or the detail', () => {
    const amounts = { min: 777, max: 888, needed: 555, available: 444 };
    const faults = FIELDS_IN_CENTS.flatMap((field) =>
      RULES.filter((rule) => rule !== 'length').map((rule) => ({ field, rule, ...amounts })),
    );
    const problems = faults.map((fault) => ({ ...fault, detail: DETAIL }));
    const texts = [
      ...[...CODES, 'A_CODE_OF_TOMORROW'].map((code) =>
        worded(code, { ...amounts, currency: 'creditsCents', until: '2030-01-02T03:04:05Z' }),
      ),
      ...faults.map((fault) => worded('INVALID_FIELD', fault)),
      ...RULES.map((rule) => worded('INVALID_FIELD', { field: 'keys.p256dh', rule })),
      worded('INVALID_CONTENT', { problems }),
    ];
    const raw = /[a-z][A-Z]|[A-Z]_|\{\{|p256dh|777|888|555|444|developers|undefined/;
    expect(texts.filter((text) => raw.test(text))).toEqual([]);
  });
});

// prettier-ignore
const EXAMPLES: [language: string, code: string, Schemas['Particulars'], text: string][] = [
  ['pt', 'INVALID_FIELD', { field: 'unitPriceCents x quantity', rule: 'range', min: 100, max: 10_000_000 },
    'Confira o que você digitou. Preço total: use de R$ 1,00 a R$ 100.000,00.'],
  ['en', 'INVALID_FIELD', { field: 'the number of stages.mine.waves', rule: 'range', min: 1, max: 10 },
    'Check what you typed. Stages › mine › Waves (how many): use from 1 to 10.'],
  ['en', 'INSUFFICIENT_FUNDS', { currency: 'diamonds', needed: 1000, available: 1 },
    'Your balance is too low. It takes 1,000 diamonds. You have 1 diamond.'],
  ['pt', 'INSUFFICIENT_FUNDS', { currency: 'ore', needed: 1000, available: 0 },
    'Saldo insuficiente. Isto custa 1.000 de ore. Você tem 0 de ore.'],
  ['en', 'SELF_EXCLUDED', { until: '9999-12-31T23:59:59Z' },
    'You have excluded yourself from betting. This has no end date.'],
  ['pt', 'INVALID_PRICE_LIST', { problems: [{ row: 2, field: 'valor', rule: 'format', detail: DETAIL }] },
    'A lista de preços tem erros.\nLinha 2, coluna “valor”: o formato não foi reconhecido.'],
];

test.for(EXAMPLES)('%s: %s is worded from its data', async ([language, code, data, text]) => {
  await i18next.changeLanguage(language);
  expect(worded(code, data)).toBe(text);
});

test('a limit on tries says how long to wait', async () => {
  await i18next.changeLanguage('en');
  expect(worded('LOGIN_THROTTLED', {}, 841)).toContain('Try again in 15 minutes.');
});
