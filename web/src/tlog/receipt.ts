import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { COUNT } from './encoding';
import { leafHash, type Hash } from './merkle';
import { openNote, type PublicKey } from './note';

const HEX = '[\\da-f]+';
const RECEIPT = new RegExp(
  `^forja receipt v1\\nentry (${HEX})\\nplayer (${HEX})\\nsequence (${COUNT})\\ntime (\\S+)\\n` +
    `kind \\d+\\ncontent (${HEX})\\n(?:move .+\\n)*` +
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
  contentVersion: string;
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

export function openReceipt(note: string, key: PublicKey): Receipt | undefined {
  const text = openNote(note, key) ?? '';
  const [, entry, player, sequence, time, contentVersion, ...ofRoll] = RECEIPT.exec(text) ?? [];
  const [serverSeed, encodedSeed = '', nonce, nextServerSeedHash] = ofRoll;
  const clientSeed = percentDecoded(encodedSeed);
  if (!entry || !player || !time || !contentVersion || clientSeed === undefined) return undefined;
  const roll =
    serverSeed && nextServerSeedHash
      ? { serverSeed, clientSeed, nonce: Number(nonce), nextServerSeedHash }
      : undefined;
  const leaf = leafHash(sha256(utf8ToBytes(text)));
  return { entry, player, sequence: Number(sequence), time, contentVersion, roll, leaf };
}
