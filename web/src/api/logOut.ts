import { currentSession, endSession } from './session';
import { call, jsonPost } from './transport';

let telling: Promise<unknown> = Promise.resolve();

/** Settles once the server has been told of the latest log-out, or could not be. */
export const serverIsTold = () => telling;

/** This device forgets its tokens even if the server cannot be told. */
export async function logOut() {
  const refreshToken = currentSession()?.refreshToken;
  // It runs after the line below, whose listeners may already ask for it.
  telling = Promise.resolve()
    .then(() => refreshToken && call(jsonPost('/api/auth/logout', { refreshToken })))
    .catch(() => undefined);
  endSession();
  await telling;
}
