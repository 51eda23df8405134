import { BASE64_HASH, COUNT, fromBase64 } from './encoding';
import type { Tree } from './merkle';
import { openNote, type PublicKey } from './note';

const CHECKPOINT = new RegExp(`^(.+)\\n(${COUNT})\\n(${BASE64_HASH})\\n`);

export interface Checkpoint extends Tree {
  origin: string;
  /** As it was signed, to keep or to show as evidence. */
  note: string;
}

export function openCheckpoint(note: string, key: PublicKey): Checkpoint | undefined {
  const [, origin, size, encoded = ''] = CHECKPOINT.exec(openNote(note, key) ?? '') ?? [];
  const root = fromBase64(encoded);
  return origin && root ? { origin, size: Number(size), root, note } : undefined;
}
