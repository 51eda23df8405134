import { currentSession, onPlayerChange } from '@/api/session';
import { useFairness } from '@/features/fairness/store';
import { rollSchedule } from './rollSchedule';
import { shareTrustWithOtherTabs } from './trust';

type Checks = typeof import('./checks');

/** Nothing waits for these checks, and one that gets no answer is not news. */
const inBackground = <Result>(work: (checks: Checks) => Promise<Result>) =>
  import('./checks').then(work).catch(() => undefined);

export function catchUpWithLog() {
  if (!currentSession()) return;
  void inBackground(async ({ followLatest, fetchCommitment }) => {
    await followLatest().catch(() => undefined);
    await fetchCommitment();
  });
}

const checkRoll = (rollId: string) =>
  inBackground(async ({ ownReceipt, fetchCommitment }) => {
    const [{ status }] = await Promise.all([
      ownReceipt(rollId),
      fetchCommitment().catch(() => undefined),
    ]);
    return status === 'signed';
  });

/** Looks at the log when a player arrives, and at their latest roll when play pauses. */
export function maintainReceipts() {
  const schedule = rollSchedule(checkRoll);
  shareTrustWithOtherTabs();
  catchUpWithLog();
  onPlayerChange(() => {
    schedule.cancel();
    catchUpWithLog();
  });
  useFairness.subscribe(({ rolls: [latest] }, { rolls: [before] }) => {
    if (latest && latest.fairness !== before?.fairness) schedule.rolled(latest.fairness.rollId);
  });
}
