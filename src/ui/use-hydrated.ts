import { useSyncExternalStore } from 'react';

const neverChanges = () => () => undefined;

/**
 * False while a page is prerendered or hydrated. What only the browser knows (today's date, the
 * query, the host) must wait for true, or the first render would not match the built HTML.
 */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
