import { create } from 'zustand';
import { persist, type PersistStorage } from 'zustand/middleware';
import { randomToken } from './random';
import type { Schemas } from './types';

export type Session = Pick<Schemas['Tokens'], 'playerId' | 'token' | 'refreshToken'>;

const STORAGE_KEY = 'forja.session';

export interface SessionState {
  /** `refreshKey` goes with every use of this refresh token, so that a repeat gets the same successor. */
  session: (Session & { refreshKey?: string }) | null;
  /** The id of the last session, if it was the server that ended it. */
  revoked?: string;
}

const useSession = create<SessionState>()(
  persist((): SessionState => ({ session: null }), { name: STORAGE_KEY }),
);

export const currentSession = () => useSession.getState().session;
/** It outlasts a refresh, but not a new login. A refresh token begins with it. */
export const currentSessionId = () => currentSession()?.refreshToken.split('.')[0];
export const wasRevoked = (sessionId: string) => useSession.getState().revoked === sessionId;
export const usePlayerId = () => useSession((state) => state.session?.playerId);

export function startSession({ playerId, token, refreshToken }: Session) {
  useSession.setState({ session: { playerId, token, refreshToken } });
}

/** It is stored before it is first used, where a reloaded page or another tab finds it. */
export async function refreshKey() {
  const session = currentSession();
  const key = session?.refreshKey ?? randomToken();
  if (session) await useSession.setState({ session: { ...session, refreshKey: key } });
  return key;
}

export function endSession() {
  useSession.setState({ session: null });
}

/** The server refuses to renew the session. */
export function noteRevocation() {
  useSession.setState({ session: null, revoked: currentSessionId() });
}

/** Calls back when the player logs in, out or as someone else, in any tab. */
export function onPlayerChange(listener: () => void) {
  useSession.subscribe((now, before) => {
    if (now.session?.playerId !== before.session?.playerId) listener();
  });
}

/** Another tab may have changed it, and the news of that may not have come yet. */
export const rereadSession = () => useSession.persist.rehydrate();

/** Takes the session from `storage`, and keeps it there instead of in `localStorage`. */
export function keepSessionIn(storage: PersistStorage<SessionState>) {
  useSession.persist.setOptions({ storage });
  return rereadSession();
}

export function followOtherTabs() {
  addEventListener('storage', (event) => {
    if (event.key === STORAGE_KEY) void rereadSession();
  });
}
