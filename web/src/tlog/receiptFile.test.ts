import { expect, test } from 'vitest';
import { openReceiptFile, parseReceiptFile, type Flaw, type ReceiptFile } from './receiptFile';
import { Signer, TestLog } from './testing/TestLog';
import { COMMITMENT, ENTRY, PLAYER, RECEIPT, ROLL } from './testing/texts';

const log = new TestLog().growTo(5).add(RECEIPT).growTo(9);
const { signer } = log;
const forger = new Signer();
const FILE = {
  receipt: signer.sign(RECEIPT),
  index: 5,
  path: log.path(5),
  checkpoint: log.signed(),
  proof: { ...ROLL, rollId: ENTRY, contentVersion: '0123abcd' },
  commitment: signer.sign(COMMITMENT),
};
const opened = (edit: Partial<ReceiptFile>) =>
  openReceiptFile({ ...FILE, ...edit }, signer.publicKey);

test('a whole file gives its entry and its place', () => {
  expect(opened({})).toMatchObject({
    receipt: { entry: ENTRY, player: PLAYER, sequence: 7, roll: ROLL },
    place: { index: 5, checkpoint: { size: 9 } },
  });
});

test('a receipt that is not logged yet has no place', () => {
  expect(opened({ index: null, path: null, checkpoint: null })).toMatchObject({
    receipt: { entry: ENTRY },
    place: undefined,
  });
});

const commitmentWith = (from: string | RegExp, to: string) => ({
  commitment: signer.sign(COMMITMENT.replace(from, to)),
});

test.for<[string, Flaw, Partial<ReceiptFile>]>([
  ['an edited amount', 'signature', { receipt: FILE.receipt.replace('gold 100', 'gold 1') }],
  ['its own key', 'signature', { receipt: forger.sign(RECEIPT), key: forger.verifierKey('f') }],
  ['a checkpoint for a receipt', 'signature', { receipt: FILE.checkpoint }],
  ['another index', 'inclusion', { index: 4 }],
  ['a path that is not base64', 'inclusion', { path: FILE.path.with(0, '?') }],
  ['an index alone', 'inclusion', { path: null, checkpoint: null }],
  ['a forged checkpoint', 'inclusion', { checkpoint: FILE.checkpoint.replace('first\n', 'f\n') }],
  ['the proof of another roll', 'proof', { proof: { ...FILE.proof, rollId: '00' } }],
  ['a proof with another seed', 'proof', { proof: { ...FILE.proof, clientSeed: 'other' } }],
  ['a proof at other odds', 'proof', { proof: { ...FILE.proof, contentVersion: '00' } }],
  ['a forged commitment', 'commitment', { commitment: forger.sign(COMMITMENT) }],
  ['a commitment to another player', 'commitment', commitmentWith(PLAYER, 'b2')],
  ['a commitment to another nonce', 'commitment', commitmentWith('nonce 3', 'nonce 4')],
  ['a commitment to another seed', 'commitment', commitmentWith(/\w{64}/, '0'.repeat(64))],
])('a file with %s has a flawed %s', ([, flaw, edit]) => {
  expect(opened(edit)).toEqual({ flaw });
});

test('only JSON of the right shape is a file', () => {
  expect(parseReceiptFile(JSON.stringify(FILE))).toEqual(FILE);
  for (const json of ['', '[]', '{}', JSON.stringify({ ...FILE, index: -1 })])
    expect(parseReceiptFile(json)).toBeUndefined();
});
