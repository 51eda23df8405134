import { ApiError } from '@/api/problem';
import { randomToken } from '@/api/random';
import { currentSession, currentSessionId, onPlayerChange } from '@/api/session';
import { Intent, useOpenIntents } from './Intent';
import { takesKey } from './kinds';
import { load, owning, storedKeys, type Stored } from './storage';
import type { Write } from './write';

/** A write without a key may begin or end a session, so it belongs to the browser and not to a player. */
export const concerns = (stored: Stored, playerId: string | undefined) =>
  stored.playerId === playerId || !takesKey(stored.write.kind);

export const ownIntents = () =>
  useOpenIntents.getState().filter(({ stored }) => concerns(stored, currentSession()?.playerId));

/** Asks about every intent that is in doubt, and returns them. */
export async function checkDoubtful() {
  const doubtful = ownIntents().filter(
    ({ phase }) => phase === 'doubtful' || phase === 'unanswered',
  );
  await Promise.all(doubtful.map((intent) => intent.checkNow()));
  return doubtful;
}

/**
 * Whoever presses again, not knowing what became of the last press, most likely wants it done once.
 * So a write is refused while one like it is on its way, or if one of the `checked` went through.
 */
export function begin<Data>(write: Write<Data>, checked: Intent[], resume: Stored['resume']) {
  const onItsWay = ownIntents().filter(
    ({ known, stored }) => !known && stored.write.path === write.path,
  );
  const alike = [...checked, ...onItsWay].filter(({ stored }) => stored.write.kind === write.kind);
  if (alike.some(({ known }) => !known)) throw new ApiError(409, 'EARLIER_UNANSWERED', '');
  if (alike.some(({ known }) => known?.status === 'answered' || known?.status === 'recorded'))
    throw new ApiError(409, 'EARLIER_DONE', '');

  // Its advice is being followed.
  for (const earlier of ownIntents())
    if (earlier.known?.status === 'found' && earlier.stored.write.kind === write.kind)
      earlier.close();

  const key = randomToken();
  const intent = new Intent(
    { key, playerId: currentSession()?.playerId, sessionId: currentSessionId(), write, resume },
    'pressed',
  );
  void owning(key, () => intent.ended);
  return intent;
}

function recover() {
  for (const key of storedKeys())
    void owning(key, async () => {
      const stored = load(key);
      const isHere = useOpenIntents.getState().some((intent) => intent.stored.key === key);
      if (stored && !isHere && concerns(stored, currentSession()?.playerId))
        await new Intent(stored, 'recovered').ended;
    });
}

/** Takes up the intents that earlier pages left, and asks about all when the network comes back. */
export function maintainIntents() {
  recover();
  onPlayerChange(recover);
  addEventListener('online', () => void checkDoubtful());
}
