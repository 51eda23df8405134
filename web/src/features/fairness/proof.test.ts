import { describe, expect, test } from 'vitest';
import { auditRoll, type SeenRoll } from './audit';
import { sha256 } from './dice';
import { checkProof, checksumOf } from './proof';

const serverSeed = 'ab'.repeat(32);
const held = { serverSeedHash: await sha256(serverSeed), clientSeed: 'forja', nonce: 3 };
const fairness = {
  ...held,
  serverSeed,
  rollId: '1',
  freshClientSeed: true,
  nextServerSeedHash: 'cd'.repeat(32),
};

const UPGRADE = {
  kind: 'upgrade',
  fromItem: { valueCents: 1100 },
  toItem: { valueCents: 1500 },
  odds: { houseEdge: 10_000, minThreshold: 1000, maxThreshold: 90_000, maxMultiplier: 10 },
  threshold: 66_000,
  probability: 0.66,
  roll: 48_420,
  calculatedRoll: 48_420,
  success: true,
};

const FUSION = {
  kind: 'fusion',
  odds: {
    chances: [9500, 8000, 6000, 4000, 3000, 2000, 1500, 1000, 500, 200, 100],
    godStoneBonus: 2500,
  },
  qualityIndex: 39,
  usedGodStone: true,
  threshold: 6500,
  roll: 4842,
  success: true,
  resultQualityIndex: 40,
};

const SYNTHESIS = {
  kind: 'synthesis',
  inputQuality: 'common',
  quality: 'uncommon',
  odds: {
    bases: {
      necklace: [
        { itemId: 'beads', weight: 1 },
        { itemId: 'torc', weight: 1 },
      ],
    },
    affixCount: 2,
    affixes: [
      { id: 'keen', weight: 1, min: 1, max: 10 },
      { id: 'hale', weight: 1, min: 11, max: 20 },
    ],
  },
  result: {
    type: 'necklace',
    itemId: 'beads',
    affixes: [
      { id: 'hale', value: 16 },
      { id: 'keen', value: 4 },
    ],
  },
};

/** With a checksum made to fit, so that only redoing the roll can catch an edit. */
async function sealed(outcome: object) {
  const proof = { format: 1, ...fairness, ...outcome };
  return { ...proof, checksum: await checksumOf(proof) };
}

const statusOf = async (outcome: object) => (await checkProof(await sealed(outcome))).status;

describe('a proof', () => {
  test.for([UPGRADE, FUSION, SYNTHESIS])('of a true $kind is valid', async (outcome) => {
    expect(await statusOf(outcome)).toBe('valid');
  });

  test.for([
    [UPGRADE, { threshold: 65_999 }],
    [UPGRADE, { success: false }],
    [UPGRADE, { roll: 1 }],
    [UPGRADE, { nonce: 4 }],
    [UPGRADE, { serverSeedHash: '00' }],
    [FUSION, { usedGodStone: false }],
    [FUSION, { resultQualityIndex: 41 }],
    [SYNTHESIS, { quality: 'rare' }],
    [SYNTHESIS, { result: { ...SYNTHESIS.result, itemId: 'torc' } }],
    [SYNTHESIS, { result: { ...SYNTHESIS.result, affixes: [] } }],
  ])('with edit %# is invalid', async ([outcome, edit]) => {
    expect(await statusOf({ ...outcome, ...edit })).toBe('invalid');
  });

  test('fails on an edit that only the checksum shows, and on another commitment', async () => {
    const proof = await sealed(UPGRADE);
    expect((await checkProof({ ...proof, rollId: '2' })).status).toBe('invalid');
    expect((await checkProof(proof, 'ef'.repeat(32))).status).toBe('invalid');
  });

  test('of an impossible roll is malformed, and of an unknown kind never valid', async () => {
    expect(await statusOf({ ...UPGRADE, toItem: { valueCents: 1 } })).toBe('malformed');
    expect(await statusOf({ ...SYNTHESIS, odds: { ...SYNTHESIS.odds, affixCount: 1e9 } })).toBe(
      'malformed',
    );
    expect(await statusOf({ kind: 'constructor' })).toBe('unsupported');
    expect(await statusOf({ ...UPGRADE, format: 99 })).toBe('unsupported');
  });
});

describe('a roll', () => {
  const roll: SeenRoll = {
    held,
    fairness,
    claims: { kind: 'upgrade', success: true, threshold: 66_000 },
  };
  const audited = async (
    edit: Partial<SeenRoll>,
    proof = (): Promise<unknown> => sealed(UPGRADE),
  ) => (await auditRoll({ ...roll, ...edit }, proof)).status;
  const unreachable = () => Promise.reject(new Error('offline'));

  test('is fair when commitment, reply and proof agree', async () => {
    expect(await audited({})).toBe('fair');
  });

  test.for([{ serverSeedHash: 'ef'.repeat(32) }, { clientSeed: 'mine' }, { nonce: 2 }])(
    'raises the alarm, proof or no proof, if we held %o',
    async (edit) => {
      expect(await audited({ held: { ...held, ...edit } }, unreachable)).toBe('alarm');
    },
  );

  test('raises the alarm if the proof is not of what the player was told', async () => {
    expect(await audited({ claims: { success: false } })).toBe('alarm');
    expect(await audited({}, () => sealed({ ...UPGRADE, rollId: '2' }))).toBe('alarm');
  });

  test('gets no tick without its proof', async () => {
    expect(await audited({}, unreachable)).toBe('unchecked');
  });
});
