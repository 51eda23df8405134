import { create } from 'zustand';
import { onPlayerChange } from '@/api/session';
import type { Audit, SeenRoll } from './audit';

const ROLLS_KEPT = 50;

export type AuditedRoll = SeenRoll & Audit;

interface FairnessState {
  /** The commitment and the seed of the next roll. */
  next?: SeenRoll['held'];
  /** Newest first. */
  rolls: AuditedRoll[];
  /** Kept apart, so that no number of later rolls can push it out of sight. */
  alarm?: AuditedRoll;
}

export const useFairness = create<FairnessState>()(() => ({ rolls: [] }));

onPlayerChange(() => useFairness.setState({ rolls: [] }, true));

export function record(roll: AuditedRoll) {
  useFairness.setState(({ rolls, alarm }) => {
    const isSame = (other: AuditedRoll) => other.fairness === roll.fairness;
    return {
      rolls: rolls.some(isSame)
        ? rolls.map((other) => (isSame(other) ? roll : other))
        : [roll, ...rolls].slice(0, ROLLS_KEPT),
      alarm: roll.status === 'alarm' ? roll : alarm,
    };
  });
}

export const useAuditedRoll = (rollId: string) =>
  useFairness(({ rolls }) => rolls.find(({ fairness }) => fairness.rollId === rollId));
