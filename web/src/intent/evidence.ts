import { ApiError, isUnanswered } from '@/api/problem';
import { currentSession, currentSessionId, wasRevoked } from '@/api/session';
import { call, jsonPost } from '@/api/transport';
import type { Schemas } from '@/api/types';
import type { Clues } from './write';

/** The account as that session sees it, or that the server has ended the session. After a logout, neither. */
export async function standingOf(sessionId: string | undefined) {
  if (sessionId === undefined) return undefined;
  if (sessionId === currentSessionId())
    try {
      return await call<Schemas['Me']>({ method: 'GET', path: '/api/me' });
    } catch (error) {
      if (!wasRevoked(sessionId)) throw error;
    }
  return wasRevoked(sessionId) ? 'ended' : undefined;
}

/** The tokens, or the code of the refusal. `TOTP_REQUIRED` means that the password was right. */
export async function tryLogin({ login }: Clues) {
  if (!login) return undefined;
  try {
    return await call<Schemas['Tokens']>(jsonPost('/api/auth/login', login));
  } catch (error) {
    if (!(error instanceof ApiError) || isUnanswered(error)) throw error;
    return error.code;
  }
}

export async function recoveryCodesLeft() {
  const path = '/api/auth/totp/recovery-codes';
  return (await call<Schemas['RecoveryCodesLeft']>({ method: 'GET', path })).codesLeft;
}

/** A mailed link's token begins with the id of its player. */
export const ownerOfLink = (token: string) => token.split('.')[0];

export const isLinkOwnerHere = ({ linkOwner }: Clues) =>
  linkOwner !== undefined && linkOwner === currentSession()?.playerId;
