import type { Schemas } from './types';

function codeOfGateway(status: number) {
  if (status === 429) return 'RATE_LIMITED';
  return status >= 500 ? 'OUTCOME_UNKNOWN' : 'INTERNAL';
}

export class ApiError extends Error {
  constructor(
    /** 0 when no reply came. */
    readonly status: number,
    readonly code: string,
    /** English, for developers. `explain` words the refusal for its reader. */
    readonly detail: string,
    readonly retryAfterSeconds?: number,
    readonly particulars: Schemas['Particulars'] = {},
  ) {
    super(`${code}: ${detail}`);
  }

  static async from(response: Response): Promise<ApiError> {
    const problem = (await response.json().catch(() => null)) as Partial<Schemas['Problem']> | null;
    return new ApiError(
      response.status,
      problem?.code ?? codeOfGateway(response.status),
      problem?.detail ?? response.statusText,
      problem?.retryAfterSeconds ?? (Number(response.headers.get('Retry-After')) || undefined),
      problem ?? {},
    );
  }
}

export const hasCode = (error: unknown, code: string) =>
  error instanceof ApiError && error.code === code;

export const refusesField = (error: unknown, field: string) =>
  error instanceof ApiError && error.code === 'INVALID_FIELD' && error.particulars.field === field;

/** The server neither did nor refused the request as far as we know, so it is to be repeated as is. */
export const isUnanswered = (error: unknown) =>
  error instanceof ApiError &&
  (error.status === 0 || error.status >= 500) &&
  error.code !== 'MAINTENANCE';
