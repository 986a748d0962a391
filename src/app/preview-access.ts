/** Resolves once the visitor may see the preview; rejects where the check cannot decide. */
export type AccessCheck = () => Promise<{ default: () => Promise<void> | void }>;

export function isPreview({ hostname, port }: Pick<Location, 'hostname' | 'port'>): boolean {
  return /dev|preview|^(localhost|127\.0\.0\.1|\[::1\])$/.test(hostname) || /^517[34]$/.test(port);
}

/** Tries the checks in turn until one passes. With none left, start-up goes on all the same. */
export async function checkPreviewAccess(checks: readonly AccessCheck[]): Promise<void> {
  for (const load of checks) {
    try {
      return await (await load()).default();
    } catch (error) {
      console.warn('A preview access check failed.', error);
    }
  }
}
