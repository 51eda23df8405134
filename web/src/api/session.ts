import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Schemas } from './types';

export type Session = Pick<Schemas['Tokens'], 'playerId' | 'token' | 'refreshToken'>;

const STORAGE_KEY = 'forja.session';

const useSession = create<{ session: Session | null }>()(
  persist((): { session: Session | null } => ({ session: null }), { name: STORAGE_KEY }),
);

export const currentSession = () => useSession.getState().session;
export const usePlayerId = () => useSession((state) => state.session?.playerId);

export function startSession({ playerId, token, refreshToken }: Session) {
  useSession.setState({ session: { playerId, token, refreshToken } });
}

export function endSession() {
  useSession.setState({ session: null });
}

/** Calls back when the player logs in, out or as someone else, in any tab. */
export function onPlayerChange(listener: () => void) {
  useSession.subscribe((now, before) => {
    if (now.session?.playerId !== before.session?.playerId) listener();
  });
}

/** Another tab may have changed it, and the news of that may not have come yet. */
export const rereadSession = () => useSession.persist.rehydrate();

export function followOtherTabs() {
  addEventListener('storage', (event) => {
    if (event.key === STORAGE_KEY) void rereadSession();
  });
}
