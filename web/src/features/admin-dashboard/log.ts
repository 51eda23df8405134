import type { Schemas } from '@/api/types';

export type Log = Schemas['LogState'];
export type Finding = Schemas['AuditFinding'];

/** Long enough to outlast a weekend. */
const RECENT_MS = 3 * 86_400_000;

/**
 * The newest finding, if it is recent. Its age is reckoned from the last audit, so that neither a wrong
 * clock in the browser nor an audit that has stopped can quiet it.
 */
export function recentFinding({ findings, auditedAt }: Pick<Log, 'findings' | 'auditedAt'>) {
  const [newest] = findings;
  if (!newest || !auditedAt) return newest;
  return Date.parse(auditedAt) - Date.parse(newest.at) < RECENT_MS ? newest : undefined;
}
