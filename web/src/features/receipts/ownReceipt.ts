import { apiAsWritten, unwrap } from '@/api/client';
import { currentSession } from '@/api/session';
import { compareFields, holds } from '@/features/fairness/finding';
import { useFairness } from '@/features/fairness/store';
import { seedHashOf } from '@/tlog/commitment';
import { openReceiptFile, type ReceiptFile } from '@/tlog/receiptFile';
import { pinned, warnIfKeyChanged } from './followLog';
import { standingOf, type Standing } from './standing';
import { currentTrust, warn, type BadReceipt } from './trust';

export interface OwnReceipt {
  file: ReceiptFile;
  status: Standing | 'bad' | 'unchecked';
}

/** What this tab sent and was told, if it made the roll. */
function rollAsSeen(entryId: string) {
  const seen = useFairness.getState().rolls.find(({ fairness }) => fairness.rollId === entryId);
  if (!seen) return undefined;
  const { serverSeed, nextServerSeedHash } = seen.fairness;
  const { clientSeed, nonce } = seen.held;
  return { roll: { serverSeed, clientSeed, nonce, nextServerSeedHash } };
}

async function check(
  received: ReceiptFile,
  expected: { entry: string; player: string },
): Promise<OwnReceipt> {
  const { key, verifierKey } = await pinned();
  const file = { ...received, key: verifierKey };
  const refuse = (flaw: BadReceipt['flaw']): OwnReceipt => {
    warn({ kind: 'badReceipt', player: expected.player, flaw, received: file, expected });
    return { file, status: 'bad' };
  };

  const opened = openReceiptFile(file, key);
  if (opened.flaw === 'signature' && (await warnIfKeyChanged(key)))
    return { file: received, status: 'unchecked' };
  if (opened.flaw) return refuse(opened.flaw);
  const { receipt, place } = opened;
  if (!compareFields(receipt, expected).every(holds)) return refuse('mismatch');

  const seedHash = receipt.roll && seedHashOf(receipt.roll);
  file.commitment = currentTrust().commitments.find((kept) => kept.seedHash === seedHash)?.note;
  const flaw = file.commitment && openReceiptFile(file, key).flaw;
  if (flaw) return refuse(flaw);
  return { file, status: await standingOf(receipt, place) };
}

/** Fetches and checks the receipt of one of the player's entries, and warns of a bad one. */
export async function ownReceipt(
  entryId: string,
  proof?: ReceiptFile['proof'],
): Promise<OwnReceipt> {
  const expected = {
    entry: entryId,
    player: currentSession()?.playerId ?? '',
    ...rollAsSeen(entryId),
  };
  const reply = await unwrap(
    apiAsWritten.GET('/api/ledger/{id}/receipt', { params: { path: { id: entryId } } }),
  );
  const received = { ...reply, proof };
  return check(received, expected).catch(() => ({ file: received, status: 'unchecked' }));
}
