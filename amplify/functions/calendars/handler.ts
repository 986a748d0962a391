import { syncFeeds } from '../../shared/calendars/sync-feeds';
import { resolver, type ResolverEvent } from '../../shared/resolver';
import { scheduled } from '../../shared/restore-mark';
import { allRows } from '../../shared/tables';
import { deleteCalendarFeed } from './delete-calendar-feed';
import { dismissStayConflict } from './dismiss-stay-conflict';
import { saveCalendarExport } from './save-calendar-export';
import { saveCalendarFeed } from './save-calendar-feed';
import { syncCalendarFeeds } from './sync-calendar-feeds';

const operations = resolver({
  saveCalendarFeed,
  deleteCalendarFeed,
  syncCalendarFeeds,
  saveCalendarExport,
  dismissStayConflict,
});

const syncAll = async () => syncFeeds(await allRows('CalendarFeed'));

/** An event without a field name comes from the schedule. */
export async function handler(event: ResolverEvent | object): Promise<unknown> {
  return 'fieldName' in event ? operations(event) : scheduled(syncAll);
}
