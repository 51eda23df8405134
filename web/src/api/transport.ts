import { config } from './config';
import { host } from './host';
import { exclusively } from './locks';
import { inReadersLanguage, RULES_PATH } from './names';
import { ApiError, hasCode, isUnanswered } from './problem';
import {
  currentSession,
  noteRevocation,
  refreshKey,
  rereadSession,
  startSession,
  type Session,
} from './session';

const TIMEOUT_MS = 35_000;

export interface Call {
  method: string;
  /** With its query. */
  path: string;
  body?: string | Blob;
  contentType?: string;
}

interface Extras {
  idempotencyKey?: string;
  token?: string;
  signal?: AbortSignal;
  cache?: RequestCache;
}

async function send(
  { method, path, body, contentType }: Call,
  { idempotencyKey, token, signal, cache }: Extras = {},
): Promise<Response> {
  let response: Response;
  try {
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    response = await (host.request ?? fetch)((await config()).apiUrl + path, {
      method,
      body,
      cache,
      headers: {
        ...(contentType && { 'Content-Type': contentType }),
        ...(idempotencyKey && { 'Idempotency-Key': idempotencyKey }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    // A reply cut off half way is as unanswered as one that never began.
    await response.clone().arrayBuffer();
  } catch (error) {
    if (signal?.aborted) throw error;
    throw new ApiError(0, 'NETWORK', String(error));
  }
  if (!response.ok) throw await ApiError.from(response);
  return response;
}

export const jsonPost = (path: string, body: object): Call => ({
  method: 'POST',
  path,
  body: JSON.stringify(body),
  contentType: 'application/json',
});

async function refresh({ refreshToken }: Session) {
  const isCurrent = () => currentSession()?.refreshToken === refreshToken;
  await rereadSession();
  if (!isCurrent()) return;
  const idempotencyKey = await refreshKey();
  const ask = () => send(jsonPost('/api/auth/refresh', { refreshToken }), { idempotencyKey });
  try {
    const response = await ask().catch((error: unknown) => {
      if (!isUnanswered(error)) throw error;
      return ask();
    });
    const tokens = (await response.json()) as Session;
    if (isCurrent()) startSession(tokens);
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 401) throw error;
    if (isCurrent()) noteRevocation();
  }
}

let refreshing: Promise<void> | undefined;

/** Requests that expire together share one refresh, in this tab and in others. */
const renew = (session: Session) =>
  (refreshing ??= exclusively('forja.refresh', () => refresh(session)).finally(
    () => (refreshing = undefined),
  ));

async function sendAsPlayer(request: Call, extras: Extras): Promise<Response> {
  const restored = currentSession();
  // The desktop app starts with only a refresh token.
  if (restored?.token === '') await renew(restored);
  const session = currentSession();
  try {
    return await send(request, { ...extras, token: session?.token });
  } catch (error) {
    if (!session || !(hasCode(error, 'TOKEN_EXPIRED') || hasCode(error, 'UNAUTHENTICATED')))
      throw error;
    await renew(session);
    const renewed = currentSession();
    if (renewed?.playerId !== session.playerId) throw error;
    return send(request, { ...extras, token: renewed.token });
  }
}

const loadRules = () => send({ method: 'GET', path: RULES_PATH });

function pathOf(url: string) {
  const { pathname, search } = new URL(url);
  return pathname + search;
}

export const readAsWritten = ({ url, signal }: Request) =>
  sendAsPlayer({ method: 'GET', path: pathOf(url) }, { signal });

/** Without a token, so that caches can share the reply. */
export const readPublic = (path: string, cache: RequestCache) =>
  send({ method: 'GET', path }, { cache });

/** The `fetch` of the typed client, which only reads. Anything but success throws `ApiError`. */
export const read = async (request: Request) =>
  inReadersLanguage(pathOf(request.url), await readAsWritten(request), loadRules);

/** Sends a request once, and returns its JSON. Screens write through an intent instead. */
export async function call<Data>(request: Call, idempotencyKey?: string) {
  const asWritten = await sendAsPlayer(request, { idempotencyKey });
  const response = await inReadersLanguage(request.path, asWritten, loadRules);
  if (response.status === 204) return undefined as Data;
  // What is not JSON came from something on the way, and says nothing of what the server did.
  return (await response.json().catch((error: unknown) => {
    throw new ApiError(0, 'NETWORK', String(error));
  })) as Data;
}
