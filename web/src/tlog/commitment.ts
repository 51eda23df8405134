import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { COUNT } from './encoding';
import { openNote, type PublicKey } from './note';
import { parseReceipt, type Roll } from './receipt';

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

/** A roll's receipt is one too: it commits to the roll after it. */
export function openCommitment(note: string, key: PublicKey): Commitment | undefined {
  const text = openNote(note, key) ?? '';
  const [, player, nonce, seedHash] = COMMITMENT.exec(text) ?? [];
  if (player && seedHash) return { player, nonce: Number(nonce), seedHash };
  const before = parseReceipt(text);
  return (
    before?.roll && {
      player: before.player,
      nonce: before.roll.nonce + 1,
      seedHash: before.roll.nextServerSeedHash,
    }
  );
}
