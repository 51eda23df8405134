import { BASE64_HASH, COUNT, fromBase64 } from './encoding';
import type { Tree } from './merkle';
import { openNote, type PublicKey } from './note';

const STATEMENT = new RegExp(
  `^forja origin v1\\norigin (\\S+)\\ntree (${COUNT}) (${BASE64_HASH})\\n` +
    `(?:previous (\\S+) (${COUNT}) ${BASE64_HASH}\\n)?$`,
);

/** Where a log began, or went on after its table was restored from a backup. */
export interface OriginStatement {
  origin: string;
  /** What the backup held. */
  tree: Tree;
  /** How far the log had come before the restore. */
  previous?: { origin: string; size: number };
  note: string;
}

export function openOriginStatement(note: string, key: PublicKey): OriginStatement | undefined {
  const [, origin, size, encoded = '', previousOrigin, previousSize] =
    STATEMENT.exec(openNote(note, key) ?? '') ?? [];
  const root = fromBase64(encoded);
  if (!origin || !root) return undefined;
  const previous = previousOrigin
    ? { origin: previousOrigin, size: Number(previousSize) }
    : undefined;
  return { origin, tree: { size: Number(size), root }, previous, note };
}
