import { expect, test } from 'vitest';
import { linkAddress } from './linkAddress';

test.for([
  ['mwidle://hunt', '/hunt'],
  ['MWIDLE://market/offers/', '/market/offers'],
  ['mwidle:///orders/01J-x_9#top', '/orders/01J-x_9'],
  ['mwidle://', '/'],
  ['mwidle://market?listing=abc&other=1', '/market?listing=abc'],
  ['mwidle://mercadopago?result=linked', '/market/listings'],
  ['mwidle://mercadopago/?result=failed', '/market/listings'],
] as const)('%s opens %s', ([link, address]) => {
  expect(linkAddress(link)).toBe(address);
});

test('a link fills in no form', () => {
  expect(linkAddress('mwidle://upgrade?stake=a&target=b')).toBe('/upgrade');
  expect(linkAddress('mwidle://market?listing=../me')).toBe('/market');
});

test.for([
  'https://example.com/hunt',
  'mwidle:hunt',
  'mwidle://hunts',
  'mwidle://hunt\n',
  'mwidle://admin/players',
  'mwidle://reset-password?token=abc',
  'mwidle://inbox/messages/abc',
  'mwidle://orders/../admin',
  'mwidle://orders/%2e%2e',
  'mwidle:////example.com',
  'mwidle://constructor',
])('%j opens nothing', (link) => {
  expect(linkAddress(link)).toBeUndefined();
});
