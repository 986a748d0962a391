import { ApiError } from '#api/api-error';

export const UPLOAD_FAILED = 'Fehler beim Hochladen der Bilder.';

/** Why one picture did not arrive, and what to do about it. */
export function uploadFailure(error: unknown): string {
  const detail = error instanceof Error ? error.message : '';
  if (!(error instanceof ApiError)) return detail || UPLOAD_FAILED;
  switch (error.code) {
    case 'FORBIDDEN':
    case 'SIGNED_OUT':
      return `Keine Berechtigung zum Hochladen. ${detail}`;
    case 'OFFLINE':
      return `Verbindungsfehler: ${detail}`;
    case 'INVALID':
      return `Ungültige Daten: ${detail}`;
    case 'FAILED':
    case 'BUSY':
      return `Datenbank-Fehler: ${detail}`;
    default:
      return detail;
  }
}
