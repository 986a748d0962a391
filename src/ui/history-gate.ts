/**
 * Lets a part of the app see Back and Forward before the router does, and keep them from it. The
 * router's own `useBlocker` needs its data mode, which would cost every visitor 16 kB of script.
 */
export const historyGate: { onStep?: (event: PopStateEvent) => void } = {};

/** Listeners on the window run in the order in which they came, so call this before rendering. */
export const openHistoryGate = (): void =>
  addEventListener('popstate', (event) => historyGate.onStep?.(event));
