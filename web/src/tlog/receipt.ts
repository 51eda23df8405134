import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { COUNT } from './encoding';
import { leafHash, type Hash } from './merkle';
import { openNote, type PublicKey } from './note';

const HEX = '[\\da-f]+';
const RECEIPT = new RegExp(
  `^forja receipt v1\\nentry (${HEX})\\nplayer (${HEX})\\nsequence (${COUNT})\\ntime (\\S+)\\n` +
    `kind \\d+\\ncontent ${HEX}\\n(?:move .+\\n)*` +
    `(?:roll (${HEX}) (\\S*) (${COUNT}) (${HEX})\\n)?body ${HEX}\\n$`,
);

export interface Roll {
  serverSeed: string;
  clientSeed: string;
  nonce: number;
  nextServerSeedHash: string;
}

/** The server's signed word that a ledger entry exists. */
export interface Receipt {
  entry: string;
  player: string;
  sequence: number;
  time: string;
  roll?: Roll;
  /** Its hash in the log's tree. */
  leaf: Hash;
}

function percentDecoded(text: string) {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

/** Reads the text of a receipt, whoever may have signed it. */
export function parseReceipt(text: string): Receipt | undefined {
  const [, entry, player, sequence, time, serverSeed, encodedSeed = '', nonce, nextServerSeedHash] =
    RECEIPT.exec(text) ?? [];
  const clientSeed = percentDecoded(encodedSeed);
  if (!entry || !player || !time || clientSeed === undefined) return undefined;
  const roll =
    serverSeed && nextServerSeedHash
      ? { serverSeed, clientSeed, nonce: Number(nonce), nextServerSeedHash }
      : undefined;
  const leaf = leafHash(sha256(utf8ToBytes(text)));
  return { entry, player, sequence: Number(sequence), time, roll, leaf };
}

export const openReceipt = (note: string, key: PublicKey) =>
  parseReceipt(openNote(note, key) ?? '');
