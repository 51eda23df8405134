import { ed25519 } from '@noble/curves/ed25519.js';
import { equalBytes } from '@noble/curves/utils.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { fromBase64 } from './encoding';

const ED25519 = 1;
const KEY_BYTES = 32;
const ID_BYTES = 4;
const SIGNATURE_BYTES = 64;
/** Each costs a verification, and anyone can add lines to a note. */
const MOST_SIGNATURES = 100;

/** Without its name, which a restore changes. */
export type PublicKey = Uint8Array;

export const keyId = (name: string, key: PublicKey) =>
  sha256(concatBytes(utf8ToBytes(`${name}\n`), Uint8Array.of(ED25519), key)).slice(0, ID_BYTES);

/** Reads C2SP's `name+id+key`. */
export function parseVerifierKey(text: string): PublicKey | undefined {
  const [, name = '', id, encoded = ''] = /^([^\s+]+)\+([\da-f]{8})\+(\S+)$/.exec(text) ?? [];
  const bytes = fromBase64(encoded);
  if (bytes?.length !== 1 + KEY_BYTES || bytes[0] !== ED25519) return undefined;
  const key = bytes.slice(1);
  return bytesToHex(keyId(name, key)) === id ? key : undefined;
}

/** A C2SP signed note in its parts, none of them checked yet. */
export function splitNote(note: string) {
  const end = note.lastIndexOf('\n\n');
  if (end < 0 || !note.endsWith('\n')) return undefined;
  const lines = note.slice(end + 2, -1).split('\n');
  const signatures = lines.flatMap((line) => {
    const [, name, encoded = ''] = /^— ([^\s+]+) (\S+)$/.exec(line) ?? [];
    const bytes = fromBase64(encoded);
    return name && bytes
      ? [{ name, id: bytes.slice(0, ID_BYTES), signature: bytes.slice(ID_BYTES) }]
      : [];
  });
  if (signatures.length !== lines.length || lines.length > MOST_SIGNATURES) return undefined;
  return { text: note.slice(0, end + 1), signatures };
}

/** The text of a note, if `key` signed it under any name. */
export function openNote(note: string, key: PublicKey): string | undefined {
  const parts = splitNote(note);
  const isSigned = parts?.signatures.some(
    ({ name, id, signature }) =>
      equalBytes(id, keyId(name, key)) &&
      signature.length === SIGNATURE_BYTES &&
      ed25519.verify(signature, utf8ToBytes(parts.text), key, { zip215: false }),
  );
  return isSigned ? parts?.text : undefined;
}
