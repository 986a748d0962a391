import { emptinessTitle, failureTitle } from '#domain/calendars/feed-notices';
import type { CalendarFeed } from '#api/calendars/feeds';
import { alerts } from '#ui/alerts';

/** A fetch that failed or found a conflict is an answer like any other, but no success. */
export function reportSync(feeds: readonly CalendarFeed[], success: string): void {
  const problems = feeds.flatMap(({ name, lastError, emptySince }) => {
    if (lastError) return `${failureTitle(name)}. ${lastError}`;
    return emptySince ? `${emptinessTitle(name)}.` : [];
  });
  for (const [first, ...others] of feeds.map(({ notices }) => notices ?? [])) {
    if (first) problems.push(others.length > 0 ? `${first} Weiteres steht unter „Heute“.` : first);
  }
  for (const problem of problems) alerts.warning(problem);
  if (problems.length === 0) alerts.success(success);
}
