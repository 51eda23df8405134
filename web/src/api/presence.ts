import { create } from 'zustand';

/** A player who has touched nothing for this long is idle. */
const IDLE_AFTER_MS = 60_000;
const SIGNS_OF_LIFE = ['pointermove', 'pointerdown', 'keydown', 'wheel'] as const;

/** Whether the player has used the page in the last minute. */
export const useIsPresent = create(() => false);

/** Follows the player's input until the returned function is called. */
export function followPresence(onReturn: () => void) {
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  const noteInput = () => {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => useIsPresent.setState(false), IDLE_AFTER_MS);
    if (useIsPresent.getState()) return;
    useIsPresent.setState(true);
    onReturn();
  };
  const listening = new AbortController();
  for (const sign of SIGNS_OF_LIFE)
    addEventListener(sign, noteInput, { capture: true, passive: true, signal: listening.signal });
  return () => {
    listening.abort();
    clearTimeout(idleTimer);
    useIsPresent.setState(false);
  };
}
