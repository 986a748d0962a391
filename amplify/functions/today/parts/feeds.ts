import { hasFailedForLong } from '#domain/calendars/feed-status';
import { allRows } from '../../../shared/tables';
import type { Asking } from './asking';

/** The portals' calendars that have long failed, or have gone empty. */
export async function feeds({ now }: Asking) {
  return (await allRows('CalendarFeed'))
    .filter((feed) => hasFailedForLong(feed, now) || feed.emptySince)
    .sort((a, b) => a.name.localeCompare(b.name, 'de'))
    .map((feed) => ({
      id: feed.id,
      name: feed.name,
      failingSince: hasFailedForLong(feed, now) ? feed.failingSince : null,
      lastError: feed.lastError,
    }));
}
