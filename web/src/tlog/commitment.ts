import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { COUNT } from './encoding';
import { openNote, type PublicKey } from './note';
import type { Roll } from './receipt';

const COMMITMENT = new RegExp(
  `^forja commitment v1\\nplayer ([\\da-f]+)\\nsequence (?:${COUNT})\\nnonce (${COUNT})\\n` +
    `seed-hash ([\\da-f]{64})\\n$`,
);

/** The server's signed word on which seed a player's next roll will use. */
export interface Commitment {
  player: string;
  nonce: number;
  seedHash: string;
}

export const seedHashOf = ({ serverSeed }: Roll) => bytesToHex(sha256(utf8ToBytes(serverSeed)));

export function openCommitment(note: string, key: PublicKey): Commitment | undefined {
  const [, player, nonce, seedHash] = COMMITMENT.exec(openNote(note, key) ?? '') ?? [];
  return player && seedHash ? { player, nonce: Number(nonce), seedHash } : undefined;
}
