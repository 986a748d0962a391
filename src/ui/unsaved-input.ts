import { useEffect } from 'react';

/** A form on screen. It is asked only at the moment of leaving, so its answers are never old. */
export interface GuardedInput {
  isUnsaved: () => boolean;
  /** Where it stands, for leaving only a part of the page. */
  element?: () => Element | null;
  /** Finishes a save that would make the question needless. */
  settle?: () => Promise<unknown> | undefined;
  discard: () => void;
}

const inputs = new Set<GuardedInput>();

/** Has the browser ask before a reload or closing. Returns the function that ends this. */
export function warnOnUnload(isUnsaved = () => true): () => void {
  function warn(event: BeforeUnloadEvent) {
    // Handing an address to the mail or phone app looks like leaving, but the page stays.
    if (document.activeElement?.matches('a[href^="mailto:"], a[href^="tel:"]')) return;
    if (isUnsaved()) event.preventDefault();
  }
  addEventListener('beforeunload', warn);
  return () => removeEventListener('beforeunload', warn);
}

/** Returns the function that ends the guard. */
export function guardInput(input: GuardedInput): () => void {
  inputs.add(input);
  const stopWarning = warnOnUnload(input.isUnsaved);
  return () => {
    inputs.delete(input);
    stopWarning();
  };
}

export const unsavedInputs = (within?: Element | null): GuardedInput[] =>
  [...inputs].filter(
    (input) => (!within || within.contains(input.element?.() ?? null)) && input.isUnsaved(),
  );

/** Guards a form that keeps its own state. */
export function useUnsavedInput(isUnsaved: boolean): void {
  useEffect(() => {
    if (!isUnsaved) return;
    const release = guardInput({ isUnsaved: () => true, discard: () => release() });
    return release;
  });
}

/** Whether nothing unsaved is left, in the page or `within`: saved after all, or given up. */
export async function mayLeave(
  ask: () => boolean | Promise<boolean>,
  within?: Element | null,
): Promise<boolean> {
  for (const input of unsavedInputs(within)) await input.settle?.();
  const unsaved = unsavedInputs(within);
  if (unsaved.length > 0 && !(await ask())) return false;
  for (const input of unsaved) input.discard();
  return true;
}
