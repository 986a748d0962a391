import { Script } from 'node:vm';
import { FeedError } from './ical/feed-error';

const CALL = new Script('work()');

/**
 * Stops `work` in whatever loop it is, a library's or a regular expression's. Counting steps bounds
 * only the loops that someone has thought of, and a timer never fires while one runs.
 */
export function withinTime<T>(milliseconds: number, work: () => T): T {
  try {
    return CALL.runInNewContext({ work }, { timeout: Math.ceil(milliseconds) }) as T;
  } catch (error) {
    if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new FeedError('Der Kalender ist so verschachtelt, dass das Lesen zu lange dauert.');
  }
}
