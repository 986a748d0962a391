/**
 * Whom a request counts against, by its `x-forwarded-for`. AWS appends the caller's address and,
 * behind its edge, its own; earlier entries can be forged.
 */
export function sourceAddressIn(forwardedFor = ''): string {
  const entries = forwardedFor.split(',').flatMap((entry) => entry.trim() || []);
  // Unknown callers share no limit, or a few enquiries would shut out everyone. The daily caps hold.
  return entries.at(-2) ?? entries.at(-1) ?? crypto.randomUUID();
}
