export class ApiError extends Error {
  constructor(
    /** 0 when no reply came. */
    readonly status: number,
    readonly code: string,
    readonly detail: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(`${code}: ${detail}`);
  }

  static async from(response: Response): Promise<ApiError> {
    const problem = (await response.json().catch(() => null)) as {
      code?: string;
      detail?: string;
    } | null;
    return new ApiError(
      response.status,
      problem?.code ?? (response.status >= 500 ? 'OUTCOME_UNKNOWN' : 'INTERNAL'),
      problem?.detail ?? response.statusText,
      Number(response.headers.get('Retry-After')) || undefined,
    );
  }
}

export const hasCode = (error: unknown, code: string) =>
  error instanceof ApiError && error.code === code;

export const refusesField = (error: unknown, field: string) =>
  error instanceof ApiError && error.code === 'INVALID_FIELD' && error.detail.startsWith(field);

/** The server neither did nor refused the request as far as we know, so it is to be repeated as is. */
export const isUnanswered = (error: unknown) =>
  error instanceof ApiError &&
  (error.status === 0 || error.status >= 500) &&
  error.code !== 'MAINTENANCE';
