import { isStale } from '#domain/calendars/feed-status';
import { reportFailure } from '../report-failure';
import { allRows } from '../tables';
import { syncFeeds } from './sync-feeds';

/** A booking is waiting. The rest of a long import is the schedule's. */
const BUDGET_MS = 5000;
const PLEASE_CHECK = 'Bitte prüfen Sie dort, ob die Nächte noch frei sind.';

const importedFeeds = async () =>
  (await allRows('CalendarFeed')).filter(({ url, deletingSince }) => url && !deletingSince);

/** Fetches the portal calendars that are stale. Never throws: gives a German warning per failure. */
export async function refreshStaleFeeds(): Promise<string[]> {
  try {
    const feeds = await importedFeeds();
    const stale = feeds.filter((feed) => isStale(feed, new Date()));
    await syncFeeds(stale, { budgetMs: BUDGET_MS });
    return (stale.length > 0 ? await importedFeeds() : feeds)
      .filter(({ lastError }) => lastError)
      .map(({ name }) => `Der Kalender von ${name} war nicht abrufbar. ${PLEASE_CHECK}`);
  } catch (error) {
    reportFailure('refreshStaleFeeds', error);
    return [`Die Kalender der Portale waren nicht abrufbar. ${PLEASE_CHECK}`];
  }
}
