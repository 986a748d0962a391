import { emptinessTitle, failureTitle } from '#domain/calendars/feed-notices';
import type { CalendarFeed } from '#api/calendars/feeds';
import { alerts } from '#ui/alerts';

/** A fetch that failed is an answer like any other, so it must not be toasted as a success. */
export function reportSync(feeds: readonly CalendarFeed[], success: string): void {
  const problems = feeds.flatMap(({ name, lastError, emptySince }) => {
    if (lastError) return `${failureTitle(name)}. ${lastError}`;
    return emptySince ? `${emptinessTitle(name)}.` : [];
  });
  for (const problem of problems) alerts.warning(problem);
  if (problems.length === 0) alerts.success(success);
}
