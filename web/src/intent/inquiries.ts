import { hasCode } from '@/api/problem';
import { currentSession, currentSessionId } from '@/api/session';
import { isLinkOwnerHere, recoveryCodesLeft, standingOf, tryLogin } from './evidence';
import type { KeylessKind } from './kinds';
import type { Clues } from './write';

/** What is known of a write whose reply cannot be had, and what to do next. */
export type Finding = keyof Texts['intent']['finding'];

interface Case extends Clues {
  sessionId?: string;
  /** How the server refused the second try, which may be because the first had acted. */
  refusal?: unknown;
}

/** A `reply` stands in for the lost one, and proves that the server acted. It throws to be asked again. */
type Inquiry = (facts: Case) => Finding | Promise<Finding | { reply: unknown }>;

const FULL_SET_OF_CODES = 10;

/** The server keeps no key for these writes, so each is judged by the traces that it leaves. */
export const INQUIRIES: Record<KeylessKind, Inquiry> = {
  // These five leave no trace, and do no harm if they are made again.
  'POST /api/auth/login': () => 'logInAgain',
  'POST /api/auth/guest': () => 'logInAgain',
  'POST /api/auth/password-reset': () => 'lookInInbox',
  'POST /api/auth/email/resend': () => 'lookInInbox',
  'POST /api/auth/totp': () => 'setUpAgain',

  'POST /api/auth/register': async (facts) => {
    const login = await tryLogin(facts);
    // Whoever has logged in meanwhile stays so.
    if (typeof login === 'object' && !currentSession()) return { reply: login };
    return login === 'INVALID_CREDENTIALS' || login === 'TOTP_REQUIRED' ? 'noTrace' : 'tryAccount';
  },

  'POST /api/auth/password': async (facts) => {
    const standing = await standingOf(facts.sessionId);
    if (standing !== 'ended') return standing ? 'noTrace' : 'tryPassword';
    const login = await tryLogin(facts);
    if (typeof login === 'object' && !currentSession()) return { reply: login };
    return login === 'TOTP_REQUIRED' ? 'passwordChanged' : 'passwordLikely';
  },

  'POST /api/auth/password-reset/confirm': async (facts) => {
    // A refusal proves nothing: the address is only the last that this browser asked a link for.
    const login = await tryLogin(facts);
    const isProved = typeof login === 'object' && login.playerId === facts.linkOwner;
    return isProved ? { reply: { ok: true } } : 'tryReset';
  },

  'POST /api/auth/email/confirm': async (facts) => {
    const me = isLinkOwnerHere(facts) && (await standingOf(currentSessionId()));
    if (typeof me !== 'object') return 'seeSettings';
    return me.emailConfirmed ? { reply: { ok: true } } : 'noTrace';
  },

  'POST /api/auth/totp/confirm': async (facts) => {
    const standing = await standingOf(facts.sessionId);
    if (standing !== 'ended') return standing ? 'noTrace' : 'tryFactor';
    return (await tryLogin(facts)) === 'TOTP_REQUIRED' ? 'factorOn' : 'factorLikely';
  },

  'POST /api/auth/totp/remove': async ({ sessionId }) => {
    const me = await standingOf(sessionId);
    if (typeof me !== 'object') return 'seeFactor';
    return me.secondFactor ? 'noTrace' : { reply: undefined };
  },

  'POST /api/auth/totp/recovery-codes': async ({ sessionId, codesLeft, refusal }) => {
    if (hasCode(refusal, 'INVALID_CREDENTIALS')) return 'noTrace';
    if (typeof (await standingOf(sessionId)) !== 'object') return 'codesInDoubt';
    const left = await recoveryCodesLeft();
    if (left < FULL_SET_OF_CODES) return 'noTrace';
    return left > (codesLeft ?? left) ? 'codesLost' : 'codesInDoubt';
  },

  'POST /api/me/identities': async ({ sessionId }) => {
    const me = await standingOf(sessionId);
    if (typeof me !== 'object') return 'seeLogin';
    return me.email ? { reply: { identities: me.identities, email: me.email } } : 'noTrace';
  },

  'PUT /api/me/birth-date': async ({ sessionId, refusal }) => {
    // A repeat of the date that was kept is accepted, so a refusal is of another date.
    if (hasCode(refusal, 'INVALID_FIELD')) return 'noTrace';
    const me = await standingOf(sessionId);
    if (typeof me !== 'object') return 'seeLogin';
    return me.birthDateKnown ? { reply: me.gate } : 'noTrace';
  },

  'POST /api/me/erase': async (facts) => {
    const standing = await standingOf(facts.sessionId);
    if (facts.passwordless && typeof standing !== 'object')
      return standing ? 'guestErasedLikely' : 'guestInDoubt';
    if (standing !== 'ended') return standing ? 'noTrace' : 'tryErased';
    return (await tryLogin(facts)) === 'INVALID_CREDENTIALS' ? 'erased' : 'erasedLikely';
  },
};

/** After these, a refusal of the second try is the whole story, and says more. */
export const LEAVES_REFUSAL: readonly Finding[] = [
  'noTrace',
  'logInAgain',
  'lookInInbox',
  'setUpAgain',
];
