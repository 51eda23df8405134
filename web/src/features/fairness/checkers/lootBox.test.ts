import { expect, test } from 'vitest';
import { Dice } from '../dice';
import { holds } from '../finding';
import check, { lootTally, provenLoot } from './lootBox';

const seeds = { serverSeed: 'ab'.repeat(32), clientSeed: 'forja', nonce: 3 };
const rewards = [
  { weight: 40, reward: { gold: 150 } },
  { weight: 30, reward: { equipment: 'rare' } },
  { weight: 30, reward: { item: 'stone' } },
];
const rare = {
  bases: {
    mainHand: [
      { itemId: 'sword', weight: 1 },
      { itemId: 'bow', weight: 1 },
    ],
  },
  affixCount: 1,
  affixes: [
    { id: 'keen', weight: 1, min: 1, max: 10 },
    { id: 'hale', weight: 1, min: 11, max: 20 },
  ],
};
const odds = { rewards, forging: { rare } };

// From the six draws that docs/fairness.md gives for these seeds.
const forged = { type: 'mainHand', itemId: 'bow', affixes: [{ id: 'hale', value: 18 }] };
const BOW = { reward: 1, forged };
const GOLD = { reward: 0, forged: null };
const STONE = { reward: 2, forged: null };

const isTrue = async (loot: object[], shown: object = odds) =>
  (await check({ odds: shown, loot }, new Dice(seeds))).every(holds);

test('a true opening holds', async () => {
  expect(await isTrue([BOW])).toBe(true);
  expect(await isTrue([BOW, GOLD])).toBe(true);
});

test.for([
  [[GOLD, BOW]],
  [[BOW, STONE]],
  [[{ ...BOW, forged: { ...forged, itemId: 'sword' } }]],
  [[{ ...BOW, forged: { ...forged, affixes: [{ id: 'hale', value: 17 }] } }]],
  [[{ ...BOW, forged: null }]],
])('edit %# does not', async ([loot = []]) => {
  expect(await isTrue(loot)).toBe(false);
});

test('an opening that no server could roll is refused', async () => {
  await expect(isTrue([])).rejects.toThrow();
  await expect(isTrue([BOW], { rewards, forging: {} })).rejects.toThrow();
});

test('a reply tallies with its proof in any order, but not at another quality', () => {
  const proven = provenLoot({ odds, loot: [BOW, GOLD, STONE, GOLD] });
  const reply = (quality: string) =>
    lootTally(
      {
        boxes: 4,
        currencies: [
          ['gold', 300],
          ['diamonds', 0],
        ],
        pieces: [
          { itemId: 'stone', quality: 'common' },
          { ...forged, quality },
        ],
      },
      rewards,
    );
  expect(reply('rare')).toEqual(proven);
  expect(reply('common')).not.toEqual(proven);
});

test('stacks and a studio’s currency are added up', () => {
  const rewards = [
    { weight: 1, reward: { stack: { itemId: 'ice', quantity: 3 } } },
    { weight: 1, reward: { currency: { id: 'ore', amount: 20 } } },
  ];
  const loot = [0, 1, 0].map((reward) => ({ reward }));
  expect(provenLoot({ odds: { rewards, forging: {} }, loot })).toEqual(
    lootTally(
      {
        boxes: 3,
        currencies: [['ore', 20]],
        pieces: [{ itemId: 'ice', quality: 'common', quantity: 6 }],
      },
      rewards,
    ),
  );
});
