import type { Schemas } from '@/api/types';

export type Flow = Schemas['Flow'];

export interface Amounts {
  recent: number;
  ever: number;
}

/** One currency's sources or sinks over the span beside those since the start, in the latter's order. */
export function sideBySide(side: 'sources' | 'sinks', ever: Flow, recent: Flow | undefined) {
  return ever[side].map(({ kind, amount }) => ({
    kind,
    recent: recent?.[side].find((each) => each.kind === kind)?.amount ?? 0,
    ever: amount,
  }));
}

export const netOf = (flow: Flow | undefined) => (flow ? flow.minted - flow.burnt : 0);
