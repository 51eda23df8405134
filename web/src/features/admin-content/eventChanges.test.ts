import { expect, test } from 'vitest';
import { overlap, toOverrides, toPatch } from './eventChanges';

const RULES = {
  monsters: { lobo: { gold: 3, xp: 5 } },
  lootBoxes: { 'box.1': { rewards: [] } },
  exchanges: {},
};

test('an event is taken apart into fields, and put together unchanged', () => {
  const patch = {
    monsters: { lobo: { gold: 6, xp: 10 } },
    lootBoxes: { 'box.1': { rewards: [{ weight: 1 }] } },
    exchanges: { festa: { name: 'Festa', cost: {} } },
  };
  const overrides = toOverrides(patch, RULES);
  expect(overrides.map(({ path }) => path)).toEqual([
    'monsters.lobo.gold',
    'monsters.lobo.xp',
    'lootBoxes',
    'exchanges.festa',
  ]);
  expect(toPatch(overrides)).toEqual(patch);
});

test('a field overlaps those inside it, and not one whose name merely begins alike', () => {
  const at = (path: string) => ({ path, value: 1 });
  expect(overlap(at('monsters.lobo'), at('monsters.lobo.gold'))).toBe(true);
  expect(overlap(at('monsters.lobo'), at('monsters.lobo-alfa'))).toBe(false);
});
