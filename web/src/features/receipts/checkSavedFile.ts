import { checkProof, type Verdict } from '@/features/fairness/proof';
import type { Receipt } from '@/tlog/receipt';
import { openReceiptFile, parseReceiptFile, type Flaw, type Place } from '@/tlog/receiptFile';
import { pinned } from './followLog';
import { standingOf, type Standing } from './standing';

const LARGEST_FILE_BYTES = 8_000_000;

export type FileVerdict =
  | { flaw: Flaw | 'malformed' | 'draws' }
  | {
      flaw?: undefined;
      receipt: Receipt;
      place?: Place;
      standing: Standing;
      draws?: Extract<Verdict['status'], 'valid' | 'unsupported'>;
      hasCommitment: boolean;
    };

/** Anyone can edit a file, so a flaw in one raises no warning about the server. */
export async function checkSavedFile(saved: Blob): Promise<FileVerdict> {
  const file = saved.size <= LARGEST_FILE_BYTES && parseReceiptFile(await saved.text());
  if (!file) return { flaw: 'malformed' };
  const opened = openReceiptFile(file, (await pinned()).key);
  if (opened.flaw) return opened;
  const draws = file.proof ? (await checkProof(file.proof)).status : undefined;
  if (draws === 'invalid' || draws === 'malformed') return { flaw: 'draws' };
  const standing = await standingOf(opened.receipt, opened.place);
  return { ...opened, standing, draws, hasCommitment: Boolean(file.commitment) };
}
