import type { Schemas } from '@/api/types';
import { sha256 } from './dice';
import { compare, compareFields, holds, type Finding } from './finding';
import { checkProof } from './proof';

/** One roll as this browser saw it. */
export interface SeenRoll {
  /** Held before the request left. A server free to pick the nonce could pick the roll. */
  held: { serverSeedHash: string; clientSeed: string; nonce: number };
  fairness: Schemas['Fairness'];
  /** Fields that the proof must hold: what the player was quoted, and what they were told came out. */
  claims: object;
}

export interface Audit {
  /** `unchecked`: nothing is wrong so far, but the proof could not be had or is too new. */
  status: 'checking' | 'fair' | 'alarm' | 'unchecked';
  problems: Finding[];
}

export async function auditRoll(
  { held, fairness, claims }: SeenRoll,
  fetchProof: () => Promise<unknown>,
): Promise<Audit> {
  const ofReply = [
    compare('commitment', await sha256(fairness.serverSeed), held.serverSeedHash),
    ...compareFields(fairness, held),
  ].filter((finding) => !holds(finding));
  if (ofReply.length > 0) return { status: 'alarm', problems: ofReply };

  const proof = await fetchProof().catch(() => undefined);
  if (proof === undefined) return { status: 'unchecked', problems: [] };
  const { status, findings } = await checkProof(proof);
  const { rollId, serverSeed, nextServerSeedHash } = fairness;
  // Here the proof is the reference, and what the player was told is on trial.
  const told = compareFields(proof, claims).map(({ field, stated, expected }) => ({
    field,
    stated: expected,
    expected: stated,
  }));
  const problems = [
    ...findings,
    ...told,
    ...compareFields(proof, { ...held, rollId, serverSeed, nextServerSeedHash }),
  ].filter((finding) => !holds(finding));
  if (problems.length > 0 || status === 'malformed') return { status: 'alarm', problems };
  return { status: status === 'valid' ? 'fair' : 'unchecked', problems };
}
