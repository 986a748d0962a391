import { decodeRefusal, type RefusalCode } from '#domain/refusal';

export type ApiErrorCode = RefusalCode | 'OFFLINE' | 'SIGNED_OUT';

/** Every failed request, with its cause in German. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly code: ApiErrorCode,
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
}

export const hasCode = (error: unknown, code: ApiErrorCode): boolean =>
  error instanceof ApiError && error.code === code;

/** Only a refusal is certain. Where the answer was lost or broke off, the work may have been done. */
export const mayHaveArrived = (error: unknown): boolean =>
  hasCode(error, 'OFFLINE') || hasCode(error, 'FAILED');

interface Failure {
  name?: string;
  message?: string;
  errorType?: string;
  errors?: Failure[];
  originalError?: Failure;
}

const SIGNED_OUT =
  /NoValidAuthTokens|NoSignedUser|UnauthorizedException|No federated jwt|^Unauthorized$/;
const NO_CONNECTION =
  /NetworkError|network error|failed to fetch|load failed|dynamically imported/i;

/** Takes whatever Amplify threw or listed in `errors`. */
export function toApiError(thrown: unknown): ApiError {
  if (thrown instanceof ApiError) return thrown;
  const outer = (thrown ?? {}) as Failure;
  const { name, message = '', errorType, originalError } = outer.errors?.[0] ?? outer;
  const refusal = decodeRefusal(message);
  if (refusal) return new ApiError(refusal.code, refusal.message, thrown);

  const signs = [name, message, originalError?.name, originalError?.message];
  if (signs.some((sign) => NO_CONNECTION.test(sign ?? ''))) {
    return new ApiError(
      'OFFLINE',
      'Der Server ist nicht erreichbar. Bitte prüfen Sie die Verbindung.',
      thrown,
    );
  }
  if (errorType === 'Unauthorized') {
    return new ApiError('FORBIDDEN', 'Dafür fehlt Ihnen die Berechtigung.', thrown);
  }
  if ([...signs, errorType].some((sign) => SIGNED_OUT.test(sign ?? ''))) {
    return new ApiError('SIGNED_OUT', 'Die Anmeldung ist abgelaufen oder ungültig.', thrown);
  }
  return new ApiError('FAILED', 'Der Server konnte die Anfrage nicht bearbeiten.', thrown);
}
