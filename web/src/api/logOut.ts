import { currentSession, endSession } from './session';
import { call, jsonPost } from './transport';

/** This device forgets its tokens even if the server cannot be told. */
export async function logOut() {
  const refreshToken = currentSession()?.refreshToken;
  endSession();
  if (!refreshToken) return;
  // Ending the session reloads a page that has shown an ad.
  const request = { ...jsonPost('/api/auth/logout', { refreshToken }), keepalive: true };
  await call(request).catch(() => undefined);
}
