import {
  consistencySpans,
  halves,
  HASH_BYTES,
  inclusionSpans,
  nodeHash,
  provesConsistency,
  provesInclusion,
  type Hash,
  type Span,
  type Tree,
} from './merkle';

const TILE_WIDTH = 256;

/** Reads the tile at a path such as `0/x001/234.p/5`. */
export type ReadTile = (path: string) => Promise<Uint8Array>;

/** As C2SP's tlog-tiles writes it, after `tile/`. */
export function tilePath(level: number, index: number, width: number) {
  const digits = String(index);
  const groups = digits.padStart(Math.ceil(digits.length / 3) * 3, '0');
  const path = `${level}/${groups.replace(/\d{3}(?=\d)/g, 'x$&/')}`;
  return width === TILE_WIDTH ? path : `${path}.p/${width}`;
}

/** The highest level of tiles in which a subtree is a run of whole hashes within one tile. */
function levelOf({ start, end }: Span) {
  let level = 0;
  while ((end - start) % TILE_WIDTH ** (level + 1) === 0) level++;
  return (end - start) / TILE_WIDTH ** level < TILE_WIDTH ? level : undefined;
}

function hashOfRun(tile: Uint8Array, run: Span): Hash {
  if (run.end - run.start === 1) return tile.slice(run.start * HASH_BYTES, run.end * HASH_BYTES);
  const [left, right] = halves(run);
  return nodeHash(hashOfRun(tile, left), hashOfRun(tile, right));
}

/** The hashes of subtrees in a tree of `size` leaves. It reads each tile once, and trusts none. */
function hashesOf(spans: Span[], size: number, readTile: ReadTile) {
  const tiles = new Map<string, Promise<Uint8Array>>();

  async function tileAt(level: number, index: number) {
    const width = Math.min(TILE_WIDTH, Math.floor(size / TILE_WIDTH ** level) - index * TILE_WIDTH);
    const path = tilePath(level, index, width);
    const reading = tiles.get(path) ?? readTile(path);
    tiles.set(path, reading);
    const tile = await reading;
    if (tile.length !== width * HASH_BYTES)
      throw new Error(`what came for ${path} is not that tile`);
    return tile;
  }

  async function hashOf(span: Span): Promise<Hash> {
    const level = levelOf(span);
    if (level === undefined) {
      const [left, right] = halves(span);
      return nodeHash(...(await Promise.all([hashOf(left), hashOf(right)])));
    }
    const leavesInHash = TILE_WIDTH ** level;
    const first = span.start / leavesInHash;
    const start = first % TILE_WIDTH;
    const tile = await tileAt(level, Math.floor(first / TILE_WIDTH));
    return hashOfRun(tile, { start, end: start + (span.end - span.start) / leavesInHash });
  }

  return Promise.all(spans.map(hashOf));
}

/** Whether the tiles prove that `tree` has `leaf` at `index`. */
export async function includes(tree: Tree, leaf: Hash, index: number, readTile: ReadTile) {
  if (index >= tree.size) return false;
  const path = await hashesOf(inclusionSpans(index, tree.size), tree.size, readTile);
  return provesInclusion(path, leaf, index, tree);
}

/** Whether the tiles prove that `tree` is `old` with only more leaves added. */
export async function grewFrom(tree: Tree, old: Tree, readTile: ReadTile) {
  if (old.size === 0) return true;
  if (old.size > tree.size) return false;
  const proof = await hashesOf(consistencySpans(old.size, tree.size), tree.size, readTile);
  return provesConsistency(proof, old, tree);
}
