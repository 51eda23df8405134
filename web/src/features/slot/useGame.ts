import { useEffect, useRef, useState } from 'react';
import { hasCode } from '@/api/problem';
import { meQuery, queryClient } from '@/api/queries';
import { useFairness } from '@/features/fairness/store';
import type { Outcome } from '@/intent';
import type { Terms } from './claims';
import type { Round } from './round';
import type { Show } from './stage/show';
import { useBet } from './useBet';

const BETWEEN_ROUNDS_MS = 350;
const LONGEST_AUTO_WAIT_MS = 30_000;

interface State {
  phase: 'idle' | 'waiting' | 'showing';
  last?: Round;
  news?: 'resumed' | 'notMade' | 'poolChanged';
  error?: unknown;
}

const refreshWallet = () => queryClient.invalidateQueries({ queryKey: meQuery.queryKey });

/** The course of play: one round or a run of them, and picking up a round that was cut short. */
export function useGame(show: Show) {
  const [state, setState] = useState<State>({ phase: 'idle' });
  const [queued, setQueued] = useState(0);
  const run = useRef({ busy: false, queued: 0, onScreen: false }).current;
  const update = (change: Partial<State>) => setState((state) => ({ ...state, ...change }));
  const queue = (rounds: number) => setQueued((run.queued = rounds));

  const bet = useBet(
    (cutShort, fromSpin) =>
      void exclusively(async () => {
        const round = roundOf(await cutShort);
        if (!round) return;
        update({ news: 'resumed' });
        await present(round, fromSpin);
      }),
  );

  /** Without a round the reels go back, and a refusal is told. */
  function roundOf(outcome?: Outcome<Round>) {
    if (outcome?.status === 'answered') return outcome.reply;
    show.restore();
    update({ last: undefined });
    if (outcome?.status !== 'failed') return undefined;
    update(
      hasCode(outcome.error, 'INTENT_WITHDRAWN') ? { news: 'notMade' } : { error: outcome.error },
    );
    return undefined;
  }

  async function present(round: Round, fromSpin?: number): Promise<void> {
    update({ phase: 'showing' });
    if (run.onScreen && (await show.play(round, fromSpin, bet.noteProgress))) {
      bet.shown();
      update({ last: round });
    }
    await Promise.all([refreshWallet(), run.queued > 0 && show.reels.hold(BETWEEN_ROUNDS_MS)]);
  }

  async function exclusively(work: () => Promise<void>) {
    if (run.busy) return;
    run.busy = true;
    update({ phase: 'waiting', news: undefined, error: undefined });
    try {
      await work();
    } catch (error) {
      show.restore();
      update({ error });
    } finally {
      run.busy = false;
      update({ phase: 'idle' });
      queue(0);
    }
  }

  const spin = (terms: Terms, rounds = 1) =>
    exclusively(async () => {
      const { alarm } = useFairness.getState();
      run.queued = rounds;
      while (run.queued > 0 && run.onScreen && useFairness.getState().alarm === alarm) {
        queue(run.queued - 1);
        update({ phase: 'waiting' });
        const sentAt = Date.now();
        const [outcome] = await Promise.all([bet.run(terms), show.begin()]);
        const round = roundOf(outcome);
        if (!round) return;
        // The player may be long gone when a connection comes back.
        if (Date.now() - sentAt > LONGEST_AUTO_WAIT_MS) queue(0);
        if (round.book.poolId !== terms.poolId) {
          queue(0);
          update({ news: 'poolChanged' });
          void queryClient.invalidateQueries({ queryKey: ['slot', 'game'] });
        }
        await present(round);
      }
    });

  useEffect(() => {
    run.onScreen = true;
    return () => {
      run.onScreen = false;
    };
  }, [run]);

  return { ...state, queued, spin, stopAuto: () => queue(0) };
}

export type Game = ReturnType<typeof useGame>;
