import { hasCode } from '@/api/problem';
import { meQuery, queryClient } from '@/api/queries';
import { randomToken } from '@/api/random';
import type { Schemas } from '@/api/types';
import { useIntent, type IntentOptions, type Write } from '@/intent';
import { auditRoll, type SeenRoll } from './audit';
import { fetchProof } from './fetchProof';
import { record, useFairness } from './store';

type Held = SeenRoll['held'];

export interface RollSeeds {
  clientSeed: string;
  expectedServerSeedHash: string;
}

/** A commitment keeps its seed until it is rolled, so a server gains nothing by dropping a request. */
const withNewSeed = (serverSeedHash: string, nonce: number): Held => ({
  serverSeedHash,
  nonce,
  clientSeed: randomToken(),
});

/** The commitment that we hold, or the account's if it has rolled elsewhere since. */
async function nextRoll(): Promise<Held> {
  const { next } = useFairness.getState();
  const known = queryClient.getQueryData<Schemas['Me']>(meQuery.queryKey);
  if (next && (known?.nonce ?? 0) <= next.nonce) return next;
  const me = await queryClient.query({ ...meQuery, staleTime: 0 });
  return hold(withNewSeed(me.nextServerSeedHash, me.nonce));
}

/** A roll that is shown late must not bring an older commitment back. */
function hold(held: Held) {
  const { next } = useFairness.getState();
  if (!next || next.nonce < held.nonce) useFairness.setState({ next: held });
  return held;
}

export async function audit(roll: SeenRoll) {
  record({ ...roll, status: 'checking', problems: [] });
  const proof = () => fetchProof(roll.fairness.rollId);
  const unchecked = { status: 'unchecked' as const, problems: [] };
  // WebCrypto is missing on a page that is served without TLS.
  record({ ...roll, ...(await auditRoll(roll, proof).catch(() => unchecked)) });
}

interface Attempt<Input> {
  choice: Input;
  held: Held;
}

interface RollOptions<Data, Input> extends Omit<IntentOptions<Data, Attempt<Input>>, 'onFailure'> {
  send: (input: Input, seeds: RollSeeds) => Write<Data>;
  /** The fields that the roll's proof must hold, from what was quoted and what was answered. */
  claims: (data: Data, input: Input) => object;
}

/** A random action: an intent with a seed, the commitment, and a check of the result. */
export function useRoll<Data extends { fairness?: Schemas['Fairness'] | null }, Input = void>({
  send,
  claims,
  ...options
}: RollOptions<Data, Input>) {
  const intent = useIntent(
    ({ choice, held }: Attempt<Input>) =>
      send(choice, { clientSeed: held.clientSeed, expectedServerSeedHash: held.serverSeedHash }),
    {
      ...options,
      onSuccess: (data, attempt) => {
        const { fairness } = data;
        const { choice, held } = attempt;
        if (fairness) {
          hold(withNewSeed(fairness.nextServerSeedHash, held.nonce + 1));
          void audit({ held, fairness, claims: claims(data, choice) });
        }
        options.onSuccess?.(data, attempt);
      },
      onFailure: (error, { held }) => {
        // Never retried by itself, or a server could refuse until it liked the result.
        if (hasCode(error, 'SERVER_SEED_CHANGED')) useFairness.setState({ next: undefined });
        else hold(held);
        if (hasCode(error, 'ODDS_CHANGED')) void queryClient.invalidateQueries();
      },
    },
  );
  const run = (choice: Input) => intent.run(async () => ({ choice, held: await nextRoll() }));
  const rolling = { run, start: (choice: Input) => void run(choice) };
  return intent.isSuccess
    ? { ...intent, ...rolling, input: intent.input.choice }
    : { ...intent, ...rolling, input: intent.input?.choice };
}
