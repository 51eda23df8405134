import { log } from '@/api/log';
import { stillHolds } from '@/tlog/follow';
import type { Receipt } from '@/tlog/receipt';
import type { Place } from '@/tlog/receiptFile';
import { followCheckpoint, followLatest, pinned } from './followLog';

/**
 * Of a well-signed receipt. `signed` has no place in the log yet. The rest have one under a signed
 * checkpoint, which the log that this browser follows confirms, lacks, or could not be asked about.
 */
export type Standing = 'signed' | 'logged' | 'absent' | 'uncompared';

async function isInFollowedLog({ leaf }: Receipt, { index, checkpoint }: Place) {
  // A saved receipt may be from before a restore, and so is no place to begin following from.
  if (!(await pinned()).held) await followLatest();
  await followCheckpoint(checkpoint.note);
  const { held } = await pinned();
  if (!held) throw new Error('no checkpoint is held');
  return held.note === checkpoint.note || stillHolds(held, leaf, index, log);
}

export async function standingOf(receipt: Receipt, place?: Place): Promise<Standing> {
  if (!place) return 'signed';
  try {
    return (await isInFollowedLog(receipt, place)) ? 'logged' : 'absent';
  } catch {
    return 'uncompared';
  }
}
