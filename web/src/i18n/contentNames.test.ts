import { expect, test } from 'vitest';
import { translateNames } from './contentNames';

const table = new Map([['Rubi', 'Ruby']]);

test('a name keeps its quantity and sub-level, and an unknown one stays as written', () => {
  const reply = [{ name: 'Rubi [3]' }, { description: '3 x Rubi' }, { itemName: 'Safira' }];
  expect(translateNames(reply, table)).toEqual([
    { name: 'Ruby [3]' },
    { description: '3 x Ruby' },
    { itemName: 'Safira' },
  ]);
});

test('the names of heroes, shops and players, messages and proofs are left alone', () => {
  const reply = {
    hero: { name: 'Rubi', level: 1 },
    shop: { name: 'Rubi', sellerId: 'a' },
    message: { fromName: 'Rubi', text: 'Rubi' },
    proof: { name: 'Rubi' },
  };
  expect(translateNames(reply, table)).toEqual(reply);
});

test('an item’s own name in the language comes first, and its metadata is left alone', () => {
  const rest = { names: { 'en-GB': 'Red stone' }, qualityIndex: 3, metadata: { name: 'Rubi' } };
  const listing = (name: string) => ({ name, item: { name, ...rest } });
  expect(translateNames(listing('Rubi [3]'), table, 'en')).toEqual(listing('Red stone [3]'));
  expect(translateNames(listing('Rubi [3]'), table, 'es')).toEqual(listing('Ruby [3]'));
});
