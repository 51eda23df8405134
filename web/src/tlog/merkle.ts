import { equalBytes } from '@noble/curves/utils.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';

export const HASH_BYTES = 32;

export type Hash = Uint8Array;

/** An RFC 6962 tree. Sizes can pass 2^32, so nothing here uses bit operators. */
export interface Tree {
  size: number;
  root: Hash;
}

/** The leaves from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

export const leafHash = (leaf: Uint8Array): Hash => sha256(concatBytes(Uint8Array.of(0), leaf));
export const nodeHash = (left: Hash, right: Hash): Hash =>
  sha256(concatBytes(Uint8Array.of(1), left, right));

/** The two subtrees of a span of several leaves. The left is the largest that is full. */
export function halves({ start, end }: Span): [left: Span, right: Span] {
  let width = 1;
  while (width * 2 < end - start) width *= 2;
  return [
    { start, end: start + width },
    { start: start + width, end },
  ];
}

/** Walks from the root towards a leaf until `stops`. The siblings passed are listed lowest first. */
function descend(size: number, index: number, stops: (span: Span) => boolean) {
  let reached: Span = { start: 0, end: size };
  const siblings: Span[] = [];
  while (!stops(reached)) {
    const [left, right] = halves(reached);
    siblings.unshift(index < left.end ? right : left);
    reached = index < left.end ? left : right;
  }
  return { reached, siblings };
}

/** The subtrees whose hashes make up the proof that a tree holds leaf `index`. */
export const inclusionSpans = (index: number, size: number) =>
  descend(size, index, ({ start, end }) => end - start === 1).siblings;

/** The same for the proof that a tree begins with an older one, which must not be empty. */
export function consistencySpans(oldSize: number, size: number) {
  const { reached, siblings } = descend(size, oldSize - 1, ({ end }) => end === oldSize);
  // The old root is known to whoever checks, so the proof leaves it out.
  return reached.start === 0 ? siblings : [reached, ...siblings];
}

const isCount = (value: number) => Number.isSafeInteger(value) && value >= 0;
const isHash = (hash: Hash) => hash.length === HASH_BYTES;

export function provesInclusion(path: Hash[], leaf: Hash, index: number, tree: Tree) {
  if (![index, tree.size].every(isCount) || index >= tree.size) return false;
  const spans = inclusionSpans(index, tree.size);
  if (path.length !== spans.length || ![leaf, ...path].every(isHash)) return false;
  const root = path.reduce(
    (hash, sibling, step) =>
      (spans[step] as Span).start < index ? nodeHash(sibling, hash) : nodeHash(hash, sibling),
    leaf,
  );
  return equalBytes(root, tree.root);
}

export function provesConsistency(proof: Hash[], old: Tree, tree: Tree) {
  if (![old.size, tree.size].every(isCount) || old.size === 0 || old.size > tree.size) return false;
  const spans = consistencySpans(old.size, tree.size);
  if (proof.length !== spans.length || !proof.every(isHash)) return false;
  let [oldRoot, root] = [old.root, old.root];
  proof.forEach((hash, step) => {
    const { end } = spans[step] as Span;
    if (end === old.size) [oldRoot, root] = [hash, hash];
    else if (end < old.size) [oldRoot, root] = [nodeHash(hash, oldRoot), nodeHash(hash, root)];
    else root = nodeHash(root, hash);
  });
  return equalBytes(oldRoot, old.root) && equalBytes(root, tree.root);
}
