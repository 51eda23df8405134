import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ABILITIES } from './abilities';

const { paths } = JSON.parse(
  readFileSync(new URL('../../../../docs/openapi.json', import.meta.url), 'utf8'),
) as { paths: Record<string, Record<string, { 'x-roles': string[]; 'x-mechanics'?: string[] }>> };

test.each(Object.entries(ABILITIES))('%s is shown to those who may do it', (_, ability) => {
  const [method = '', path = ''] = ability.operation.split(' ');
  const operation = paths[`/api/admin/${path}`]?.[method];
  expect(ability.roles.toSorted()).toEqual(operation?.['x-roles'].toSorted());
  expect(operation?.['x-mechanics']).toEqual(ability.mechanic && [ability.mechanic]);
});
