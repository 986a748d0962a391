import { emptinessTitle, failureTitle } from '#domain/calendars/feed-notices';
import type { CalendarFeed } from '#api/calendars/feeds';
import { alerts } from '#ui/alerts';

const MAX_ISSUES = 2;

/** A fetch that failed or found a conflict is an answer like any other, but no success. */
export function reportSync(feeds: readonly CalendarFeed[], success: string): void {
  const problems = feeds.flatMap(({ name, lastError, emptySince }) => {
    if (lastError) return `${failureTitle(name)}. ${lastError}`;
    return emptySince ? `${emptinessTitle(name)}.` : [];
  });
  const issues = feeds.flatMap(({ notices }) => notices ?? []);
  problems.push(...issues.slice(0, MAX_ISSUES));
  if (issues.length > MAX_ISSUES)
    problems.push(`Alle ${issues.length} Hinweise finden Sie unter „Heute“.`);
  for (const problem of problems) alerts.warning(problem);
  if (problems.length === 0) alerts.success(success);
}
