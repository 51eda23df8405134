import { expect, test } from 'vitest';
import { standingIn } from './standing';

test.each([
  ['open', undefined, undefined, false, undefined],
  ['open', undefined, 'seller', false, 'yours'],
  ['open', 'ana', 'ana', false, 'leading'],
  ['open', 'ana', 'bia', true, 'outbid'],
  ['open', 'ana', 'bia', false, undefined],
  ['sold', 'ana', 'ana', true, 'won'],
  ['sold', 'ana', 'bia', true, 'lost'],
  ['sold', 'ana', 'seller', false, 'sold'],
  ['void', 'ana', 'ana', true, 'void'],
] as const)(
  '%s and led by %s, for %s who has bid: %s, is %s',
  (status, highestBidderId, playerId, hasBid, standing) => {
    const auction = { status, sellerId: 'seller', highestBidderId };
    expect(standingIn(auction, playerId, hasBid)).toBe(standing);
  },
);
