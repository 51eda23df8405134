import { currentSession, endSession } from './session';
import { call, jsonPost } from './transport';

/** This device forgets its tokens even if the server cannot be told. */
export async function logOut() {
  const refreshToken = currentSession()?.refreshToken;
  endSession();
  if (refreshToken)
    await call(jsonPost('/api/auth/logout', { refreshToken })).catch(() => undefined);
}
