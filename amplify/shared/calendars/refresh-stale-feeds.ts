import { isStale, type FeedStatus } from '#domain/calendars/feed-status';
import { reportFailure } from '../report-failure';
import { allRows } from '../tables';
import { syncFeeds } from './sync-feeds';

/** A booking is waiting. The rest of a long import is the schedule's. */
const BUDGET_MS = 5000;
const PLEASE_CHECK = 'Bitte prüfen Sie dort, ob die Nächte noch frei sind.';

const importedFeeds = async () =>
  (await allRows('CalendarFeed')).filter(({ url, deletingSince }) => url && !deletingSince);

/** Never throws: gives a German warning per failure. */
async function refreshFeeds(isDue: (feed: FeedStatus, now: Date) => boolean): Promise<string[]> {
  try {
    const feeds = await importedFeeds();
    const due = feeds.filter((feed) => isDue(feed, new Date()));
    await syncFeeds(due, { budgetMs: BUDGET_MS });
    return (due.length > 0 ? await importedFeeds() : feeds)
      .filter(({ lastError }) => lastError)
      .map(({ name }) => `Der Kalender von ${name} war nicht abrufbar. ${PLEASE_CHECK}`);
  } catch (error) {
    reportFailure('refreshStaleFeeds', error);
    return [`Die Kalender der Portale waren nicht abrufbar. ${PLEASE_CHECK}`];
  }
}

/** Fetches the portal calendars that are stale, and warns of each that failed. */
export const refreshStaleFeeds = (): Promise<string[]> => refreshFeeds(isStale);

/** For a step that no host watches over, where even the last minutes count. */
export const refreshAllFeeds = (): Promise<string[]> => refreshFeeds(() => true);
