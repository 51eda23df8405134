import { expect, test } from 'vitest';
import { fullSince, HUNT_FRESH_MS, isHuntDue, untoldSales } from './news';

const NOON = '2030-01-01T12:00:00Z';
const readAt = (at: string) => ({ receivedAt: 5000, hunt: { at, earnsUntil: NOON } });

test('only a sale that is unread and untold is news', () => {
  const news = untoldSales(
    [
      { id: 'pix', kind: 'itemSold', read: false },
      { id: 'gold', kind: 'listingSold', read: false },
      { id: 'auction', kind: 'auctionSold', read: false },
      { id: 'told', kind: 'itemSold', read: false },
      { id: 'read', kind: 'itemSold', read: true },
      { id: 'other', kind: 'message', read: false },
    ],
    ['told'],
  );
  expect(news.map(({ id }) => id)).toEqual(['pix', 'gold', 'auction']);
});

test('a hunt is full only once the server has reached its end', () => {
  expect(fullSince(readAt('2030-01-01T11:59:59Z'))).toBeUndefined();
  expect(fullSince(readAt(NOON))).toBe(NOON);
  expect(fullSince(readAt('2030-01-02T00:00:00Z'))).toBe(NOON);
  expect(fullSince({ receivedAt: 0, hunt: null })).toBeUndefined();
});

test('a hunt is read when it should be full, whatever the date on the device', () => {
  const reading = readAt('2030-01-01T11:58:00Z');
  expect(isHuntDue(reading, 5000 + 119_999)).toBe(false);
  expect(isHuntDue(reading, 5000 + 120_000)).toBe(true);
});

test.for([readAt(NOON), readAt('2030-01-01T01:00:00Z'), { receivedAt: 5000 }])(
  'otherwise it is read only when the reading is old: %j',
  (reading) => {
    expect(isHuntDue(reading, 4999 + HUNT_FRESH_MS)).toBe(false);
    expect(isHuntDue(reading, 5000 + HUNT_FRESH_MS)).toBe(true);
  },
);
