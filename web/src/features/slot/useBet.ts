import { meQuery, queryClient } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { useRoll, type RollSeeds } from '@/features/fairness/useRoll';
import { write, type IntentOptions } from '@/intent';
import { claimsOf, type Terms } from './claims';
import type { Round } from './round';

/** The wallet shows the stake gone at once, and is read again only when the round has been seen. */
function showStake(betCents: number) {
  queryClient.setQueryData<Schemas['Me']>(meQuery.queryKey, (me) =>
    me && me.wallet.creditsCents >= betCents
      ? { ...me, wallet: { ...me.wallet, creditsCents: me.wallet.creditsCents - betCents } }
      : me,
  );
}

/** Buys one round. A round that was cut short, by a reload or by leaving, goes to `onResume`. */
export function useBet(onResume: IntentOptions<Round, unknown>['onResume']) {
  return useRoll({
    send: ({ betCents }: Terms, seeds: RollSeeds) => {
      showStake(betCents);
      return write.POST('/api/slots/25/spin', { body: { betCents, ...seeds } });
    },
    claims: claimsOf,
    suspense: true,
    inlineError: true,
    paced: true,
    resumes: 'POST /api/slots/25/spin',
    onResume,
  });
}
