import type { Schemas } from '@/api/types';
import { useRoll, type RollSeeds } from '@/features/fairness/useRoll';
import { write } from '@/intent';

export type Exchange = Schemas['OpenExchange'];

/** An exchange as it was on the screen when it was chosen. */
export interface Choice {
  exchange: Exchange;
  contentVersion: string;
  times: number;
}

export const isDraw = ({ outcomes }: Exchange) => outcomes.length > 1;

export const useExchange = () =>
  useRoll({
    send: ({ exchange, contentVersion, times }: Choice, seeds: RollSeeds) =>
      write.POST('/api/exchanges/{id}', {
        params: { path: { id: exchange.id } },
        body: { times, expectedContentVersion: contentVersion, ...(isDraw(exchange) && seeds) },
      }),
    claims: ({ outcomes }, { exchange, contentVersion }) => ({
      kind: 'exchange',
      exchangeId: exchange.id,
      contentVersion,
      odds: exchange.outcomes,
      outcomes,
    }),
    suspense: true,
  });

export type Trade = ReturnType<typeof useExchange>;
