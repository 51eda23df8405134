import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Incident } from '@/tlog/follow';
import type { Flaw, ReceiptFile } from '@/tlog/receiptFile';

const STORAGE_KEY = 'forja.log';
const COMMITMENTS_KEPT = 50;

export interface BadReceipt {
  kind: 'badReceipt';
  /** Only they are shown it: the evidence is their own entry. */
  player: string;
  /** `mismatch`: well signed, but not for what this browser asked for or did. */
  flaw: Flaw | 'mismatch';
  received: Partial<ReceiptFile>;
  expected: object;
}

/** It is saved as it stands, as evidence. */
export type Warning = (Incident | BadReceipt) & { id: string; at: string; pinnedKey?: string };

/** What this browser knows of the log. All its tabs and accounts share it, as they share the log. */
interface Trust {
  /** The verifier key that was met first. */
  key?: string;
  /** The latest that continued all before it. JSON keeps `null`, so other tabs forget it too. */
  checkpoint?: string | null;
  /** Signed, and newest first. */
  commitments: { seedHash: string; note: string }[];
  warnings: Warning[];
}

export const useTrust = create<Trust>()(
  persist((): Trust => ({ commitments: [], warnings: [] }), { name: STORAGE_KEY }),
);

/** Another tab may have changed it, and the news of that may not have come yet. */
export function currentTrust() {
  void useTrust.persist.rehydrate();
  return useTrust.getState();
}

export function shareTrustWithOtherTabs() {
  addEventListener('storage', (event) => {
    if (event.key === STORAGE_KEY) currentTrust();
  });
}

export function keepCommitment(seedHash: string, note: string) {
  const { commitments } = currentTrust();
  if (commitments.some((kept) => kept.seedHash === seedHash)) return;
  useTrust.setState({
    commitments: [{ seedHash, note }, ...commitments].slice(0, COMMITMENTS_KEPT),
  });
}

function idOf(trouble: Incident | BadReceipt) {
  if (trouble.kind === 'badReceipt') return `badReceipt ${trouble.player}`;
  if (trouble.kind === 'restored') return `restored ${trouble.seen}`;
  return trouble.kind === 'keyChanged' ? `keyChanged ${trouble.newKey}` : trouble.kind;
}

/** Trouble that goes on is told once, with its first evidence. Only the newest key is on offer. */
export function warn(trouble: Incident | BadReceipt) {
  const { warnings, key } = currentTrust();
  const id = idOf(trouble);
  if (warnings.some((warning) => warning.id === id)) return;
  const kept = warnings.filter(({ kind }) => kind !== 'keyChanged' || kind !== trouble.kind);
  useTrust.setState({
    warnings: [...kept, { ...trouble, id, at: new Date().toISOString(), pinnedKey: key }],
  });
}

/** Ends a warning, and takes the log as it now is, or the same warning would come straight back. */
export function acknowledge(warning: Warning) {
  const { warnings } = currentTrust();
  if (!warnings.some(({ id }) => id === warning.id)) return;
  useTrust.setState({
    warnings: warnings.filter(({ id }) => id !== warning.id),
    ...((warning.kind === 'fork' || warning.kind === 'shrunk') && { checkpoint: null }),
    ...(warning.kind === 'keyChanged' && {
      key: warning.newKey,
      checkpoint: null,
      commitments: [],
    }),
  });
}
