import { exclusively } from '@/api/locks';
import { takesKey } from './kinds';
import type { Write } from './write';

/** Each has a storage key of its own, so that tabs cannot overwrite one another's. */
const PREFIX = 'forja.intent.';

export interface Stored<Data = unknown> {
  key: string;
  playerId?: string;
  sessionId?: string;
  write: Write<Data>;
  /** What a screen needs to show the outcome after a reload. */
  resume?: { input: unknown; progress?: number };
}

export function save({ write, ...stored }: Stored) {
  // A file would not fit, and only a screen that resumes sends its request again after a reload.
  const fits = typeof write.body === 'string';
  // Secrets are in the body of a write without a key, and in the clue of a login.
  const body = fits && takesKey(write.kind) ? write.body : undefined;
  const clues = write.clues && { ...write.clues, login: undefined };
  try {
    localStorage.setItem(
      PREFIX + stored.key,
      JSON.stringify({ ...stored, write: { ...write, body, clues } }),
    );
  } catch {
    // Full storage must not stop a player from, say, excluding themselves.
  }
}

export const erase = (key: string) => localStorage.removeItem(PREFIX + key);

export const load = (key: string) =>
  JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') as Stored | null;

export const storedKeys = () =>
  Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => name.slice(PREFIX.length));

/** One tab at a time looks after an intent. Closing or reloading the tab hands it on. */
export const owning = (key: string, work: () => Promise<void>) => exclusively(PREFIX + key, work);
