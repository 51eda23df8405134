import i18next from 'i18next';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import '@/i18n/withoutBrowser';
import { stepName } from '@/i18n/fields';
import { wordChanges } from './wordChanges';

test('changes have labels and units, and old entries keep their lines', async () => {
  await i18next.changeLanguage('pt');
  const lines = wordChanges(
    [
      { field: 'items.rubi.valueCents', from: '100', to: '777' },
      { field: 'qualities.rare.fusionChance', from: '6000', to: '5550' },
      { field: 'items.rubi.kind', from: '"gemstone"', to: '"material"' },
      { field: 'pets.tatu', to: '{"name":"Tatu","gold":1900,"bonus":{"attackBp":500}}' },
    ],
    [],
  );
  expect(lines.map((line) => line.replace(/\u00a0/g, ' '))).toEqual([
    'Itens › rubi › Valor: R$ 1,00 → R$ 7,77',
    'Qualidades › Raro › Chance de fusão: 60% → 55,5%',
    'Itens › rubi › Categoria: Gema → Material',
    'Mascotes › tatu, incluído: Nome: Tatu; Ouro: 1.900; Bônus: (Ataque: 5%)',
  ]);
  expect(wordChanges([], ['~ old line'])).toEqual(['~ old line']);
});

test('every field of the content has a label', () => {
  const { schemas } = (
    JSON.parse(readFileSync('../docs/openapi.json', 'utf8')) as {
      components: { schemas: Record<string, unknown> };
    }
  ).components;
  const fields = new Set<string>();
  const reached = new Set(['Rules', 'CatalogItem']);
  for (const name of reached) {
    JSON.stringify(schemas[name], (key, value: unknown) => {
      if (key === '$ref') reached.add(String(value).replace(/.*\//, ''));
      if (key === 'properties') for (const field of Object.keys(value as object)) fields.add(field);
      return value;
    });
  }
  expect(fields).toContain('valueCents');
  expect([...fields].filter((field) => !stepName(field))).toEqual([]);
});
