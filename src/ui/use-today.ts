import { useSyncExternalStore } from 'react';
import { berlinDay } from '#domain/days/berlin-time';
import type { Day } from '#domain/days/day';

// A tab left open overnight learns of the new day when it is looked at again.
function onReturn(notify: () => void): () => void {
  document.addEventListener('visibilitychange', notify);
  return () => document.removeEventListener('visibilitychange', notify);
}

/** The date at the apartment; undefined in prerendered HTML, which is read on any later day. */
export function useToday(): Day | undefined {
  return useSyncExternalStore(
    onReturn,
    () => berlinDay(new Date()),
    () => undefined,
  );
}
