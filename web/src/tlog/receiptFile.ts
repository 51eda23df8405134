import { z } from 'zod';
import { openCheckpoint, type Checkpoint } from './checkpoint';
import { openCommitment, seedHashOf } from './commitment';
import { fromBase64 } from './encoding';
import { provesInclusion } from './merkle';
import type { PublicKey } from './note';
import { openReceipt, type Receipt } from './receipt';

const schema = z.object({
  receipt: z.string(),
  index: z.int().nonnegative().nullish(),
  path: z.array(z.string()).nullish(),
  checkpoint: z.string().nullish(),
  /** For its reader's convenience. A forger would supply their own, so no check uses it. */
  key: z.string().nullish(),
  proof: z.record(z.string(), z.unknown()).nullish(),
  commitment: z.string().nullish(),
});

/** What a player saves, and `forja verify` reads. The server's reply is the first four fields. */
export type ReceiptFile = z.infer<typeof schema>;

export function parseReceiptFile(json: string): ReceiptFile | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export type Flaw = 'signature' | 'inclusion' | 'proof' | 'commitment';

export interface Place {
  index: number;
  checkpoint: Checkpoint;
}

export type OpenedFile = { flaw: Flaw } | { flaw?: undefined; receipt: Receipt; place?: Place };

function placeOf(
  { index, path, checkpoint: note }: ReceiptFile,
  { leaf }: Receipt,
  key: PublicKey,
) {
  const checkpoint = openCheckpoint(note ?? '', key);
  if (index == null || !path || !checkpoint) return undefined;
  const hashes = path.map((hash) => fromBase64(hash) ?? new Uint8Array());
  return provesInclusion(hashes, leaf, index, checkpoint) ? { index, checkpoint } : undefined;
}

const isProofOf = ({ entry, contentVersion, roll }: Receipt, proof: Record<string, unknown>) =>
  roll !== undefined &&
  Object.entries({ ...roll, contentVersion, rollId: entry }).every(
    ([field, value]) => proof[field] === value,
  );

function isCommitmentTo({ player, roll }: Receipt, note: string, key: PublicKey) {
  const commitment = openCommitment(note, key);
  return (
    roll !== undefined &&
    commitment?.player === player &&
    commitment.nonce === roll.nonce &&
    commitment.seedHash === seedHashOf(roll)
  );
}

/** Checks, offline, that all in the file is signed and is about one entry. It redoes no draws. */
export function openReceiptFile(file: ReceiptFile, key: PublicKey): OpenedFile {
  const receipt = openReceipt(file.receipt, key);
  if (!receipt) return { flaw: 'signature' };
  const place = placeOf(file, receipt, key);
  const claimsPlace = [file.index, file.path, file.checkpoint].some((part) => part != null);
  if (claimsPlace && !place) return { flaw: 'inclusion' };
  if (file.proof && !isProofOf(receipt, file.proof)) return { flaw: 'proof' };
  if (file.commitment != null && !isCommitmentTo(receipt, file.commitment, key))
    return { flaw: 'commitment' };
  return { receipt, place };
}
