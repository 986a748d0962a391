/** What was being tried, then why it failed: "Fehler beim Speichern: Der Name fehlt." */
export function describeError(prefix: string, error: unknown): string {
  const cause = error instanceof Error && error.message ? error.message : 'Unbekannter Fehler';
  if (cause.startsWith(prefix)) return cause;
  return /[.!?:]$/.test(prefix) ? `${prefix} ${cause}` : `${prefix}: ${cause}`;
}
