import { ask } from '../public/ask';

const read = () => ask('getAvailability', {});

let early: ReturnType<typeof read> | undefined;

/** Asks while the app's scripts are still on their way. */
export function readAvailabilityEarly(): void {
  early = read();
  // Whoever takes the answer deals with a failure.
  early.catch(() => undefined);
}

/** The early answer serves once. */
export function readAvailability() {
  const answer = early ?? read();
  early = undefined;
  return answer;
}
