import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { openCheckpoint } from './checkpoint';
import { leafHash, provesConsistency, provesInclusion } from './merkle';
import { parseVerifierKey } from './note';
import { grewFrom, includes } from './tiles';

const VECTORS = '../../shared/vectors/transparency';

interface Case {
  file: string;
  proof: string[] | null;
  wantErr: boolean;
}
type Inclusion = Case & { leafIdx: number; treeSize: number; root: string; leafHash: string };
type Consistency = Case & { size1: number; size2: number; root1: string; root2: string };

const text = (file: string) => readFileSync(`${VECTORS}/${file}`, 'utf8');
const bytes = (base64: string) => Buffer.from(base64, 'base64');

function agreeOn<Vector extends Case>(
  cases: Vector[],
  accepts: (vector: Vector, proof: Uint8Array[]) => boolean,
) {
  expect(new Set(cases.map(({ wantErr }) => wantErr)).size).toBe(2);
  for (const vector of cases)
    expect(accepts(vector, (vector.proof ?? []).map(bytes)), vector.file).toBe(!vector.wantErr);
}

describe.skipIf(!existsSync(VECTORS))(`independent vectors, if ${VECTORS} exists`, () => {
  test('agree on every inclusion proof', () => {
    agreeOn(JSON.parse(text('inclusion.json')) as Inclusion[], (vector, path) =>
      provesInclusion(path, bytes(vector.leafHash), vector.leafIdx, {
        size: vector.treeSize,
        root: bytes(vector.root),
      }),
    );
  });

  test('agree on every consistency proof', () => {
    agreeOn(JSON.parse(text('consistency.json')) as Consistency[], (vector, proof) =>
      provesConsistency(
        proof,
        { size: vector.size1, root: bytes(vector.root1) },
        { size: vector.size2, root: bytes(vector.root2) },
      ),
    );
  });

  test('a tiled log only grew, and holds its entries', async () => {
    const key = parseVerifierKey(text('tiled-log.vkey').trim()) ?? expect.unreachable();
    const readTile = (path: string) => readFile(`${VECTORS}/tiled-log/tile/${path}`);
    const checkpoints = Array.from(
      { length: 16 },
      (_, size) =>
        openCheckpoint(text(`tiled-log/checkpoint.${size}`), key) ?? expect.unreachable(),
    );
    for (const tree of checkpoints)
      for (const old of checkpoints)
        expect(await grewFrom(tree, old, readTile)).toBe(old.size <= tree.size);

    const latest = checkpoints.at(-1) ?? expect.unreachable();
    let bundle = await readTile('entries/000.p/15');
    for (let index = 0; index < 15; index++) {
      const end = 2 + bundle.readUInt16BE();
      expect(await includes(latest, leafHash(bundle.subarray(2, end)), index, readTile)).toBe(true);
      bundle = bundle.subarray(end);
    }
  });
});
