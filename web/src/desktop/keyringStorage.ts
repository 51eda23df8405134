import { z } from 'zod';
import type { PersistStorage } from 'zustand/middleware';
import type { SessionState } from '@/api/session';

export interface Keyring {
  read: () => Promise<string | null>;
  write: (secret: string | null) => Promise<unknown>;
  /** Hears whether the keyring did what it was last asked to. */
  report: (works: boolean) => void;
}

/** One entry holds the token with its key, so that a crash cannot part them. */
const entry = z.object({
  playerId: z.string(),
  refreshToken: z.string(),
  refreshKey: z.string().optional(),
});

function sessionIn(secret: string | null): SessionState['session'] {
  try {
    return { ...entry.parse(JSON.parse(secret ?? '')), token: '' };
  } catch {
    return null;
  }
}

/** The session lives in memory. All of it but the access token is copied to the keyring. */
export async function keyringStorage({ read, write, report }: Keyring) {
  const stored = await read().catch(() => {
    report(false);
    return null;
  });
  let state: SessionState = { session: sessionIn(stored) };
  // Writes go one after another, or an older token could land last.
  let written = Promise.resolve();

  function keep(next: SessionState) {
    state = next;
    const secret = next.session && JSON.stringify(entry.parse(next.session));
    written = written
      .then(() => write(secret))
      .then(
        () => report(true),
        () => report(false),
      );
    return written;
  }

  return {
    getItem: () => ({ state }),
    setItem: (_, value) => keep(value.state),
    removeItem: () => keep({ session: null }),
  } satisfies PersistStorage<SessionState>;
}
