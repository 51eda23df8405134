import { createHash } from 'node:crypto';

export const ENTRY = '0e'.repeat(16);
export const PLAYER = 'a1'.repeat(16);
export const ROLL = {
  serverSeed: 'ab'.repeat(32),
  clientSeed: 'é só\nmeu',
  nonce: 3,
  nextServerSeedHash: 'cd'.repeat(32),
};
const SEED_HASH = createHash('sha256').update(ROLL.serverSeed).digest('hex');

export const RECEIPT = `forja receipt v1
entry ${ENTRY}
player ${PLAYER}
sequence 7
time 2026-01-02T03:04:05.678Z
kind 4
content 0123abcd
move player sink currency gold 100
move mint player stack espada%20longa 1
roll ${ROLL.serverSeed} %C3%A9%20s%C3%B3%0Ameu 3 ${ROLL.nextServerSeedHash}
body ${'ef'.repeat(32)}
`;

export const COMMITMENT = `forja commitment v1
player ${PLAYER}
sequence 6
nonce 3
seed-hash ${SEED_HASH}
`;
