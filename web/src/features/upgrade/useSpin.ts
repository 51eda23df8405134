import { animate, useMotionValue } from 'motion/react';
import { useState } from 'react';
import { refreshScreen } from '@/api/queries';
import type { Copy, Schemas } from '@/api/types';
import { useRoll, type RollSeeds } from '@/features/fairness/useRoll';
import { write } from '@/intent';
import { useReducedMotion } from '@/ui/preferences';

export const ROLL_RANGE = 100_000;
const SPIN_SECONDS = 5;
const FULL_TURNS = 5;

export interface Bet {
  stake: Copy;
  target: Schemas['CatalogItem'];
  quote: Schemas['UpgradeQuote'];
}

/** Places a bet, and holds its result back until the pointer has stopped on the roll. */
export function useSpin() {
  const reducedMotion = useReducedMotion();
  const degrees = useMotionValue(0);
  const [stopped, setStopped] = useState(false);

  const turnTo = async (rolled: number): Promise<void> => {
    const rest = (rolled / ROLL_RANGE) * 360;
    if (!reducedMotion)
      await animate(degrees, FULL_TURNS * 360 + rest, {
        duration: SPIN_SECONDS,
        ease: [0.2, 0.6, 0.15, 1],
      });
    degrees.jump(rest);
    setStopped(true);
    roll.shown();
    await refreshScreen();
  };

  const roll = useRoll({
    send: ({ stake, target, quote }: Bet, seeds: RollSeeds) =>
      write.POST('/api/upgrades', {
        body: {
          inventoryItemId: stake.id,
          toItemId: target.id,
          expectedThreshold: quote.threshold,
          ...seeds,
        },
      }),
    claims: ({ roll, success }, { stake, target, quote }) => ({
      kind: 'upgrade',
      roll,
      success,
      threshold: quote.threshold,
      fromItem: { id: stake.itemId },
      toItem: { id: target.id },
    }),
    onSuccess: ({ roll }) => void turnTo(roll),
    suspense: true,
    resumes: 'POST /api/upgrades',
  });

  return {
    degrees,
    /** Outlives the stake, which has left the bag by the time the result shows. */
    bet: roll.error ? undefined : roll.input,
    busy: roll.isPending || (roll.isSuccess && !stopped),
    result: stopped ? roll.data : undefined,
    play: roll.start,
    clear: () => {
      roll.reset();
      setStopped(false);
      degrees.jump(0);
    },
  };
}

export type Spin = ReturnType<typeof useSpin>;
