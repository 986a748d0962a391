import { FEED_LIMITS } from '#domain/calendars/calendar-values';

/** Ample for an ordinary feed, however much time the others have taken. */
const LEAST_MS = 500;

/** How long one of `feeds` may compute, so that those after it still have their turn. */
export function shareOfTime(deadline: number, feeds: number): number {
  const share = (deadline - performance.now()) / feeds;
  return Math.min(Math.max(share, LEAST_MS), FEED_LIMITS.workMs);
}
