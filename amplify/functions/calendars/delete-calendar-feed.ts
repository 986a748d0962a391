import { FEED_LIMITS } from '#domain/calendars/calendar-values';
import { applyFeed } from '../../shared/calendars/apply-feed';
import { NO_EVENTS } from '../../shared/calendars/read-portals';
import type { Operation } from '../../shared/resolver';
import { getRow } from '../../shared/tables';
import { deleteRows, transact } from '../../shared/transact';
import { requireFeed } from './require-feed';

const FREE_ALL = { confirmEmpty: true, allowedMs: FEED_LIMITS.workMs };

/** Frees the portal's coming nights. Past stays remain, and so do bookings that took one over. */
export const deleteCalendarFeed: Operation<'deleteCalendarFeed'> = async ({ input: { id } }) => {
  let feed = requireFeed(await getRow('CalendarFeed', id));
  for (let isComplete = false; !isComplete;) {
    ({ feed, isComplete } = await transact(async (tx) => {
      const stored = requireFeed(await tx.get('CalendarFeed', id));
      const { stayIds, isComplete } = await applyFeed(tx, stored, NO_EVENTS, FREE_ALL);
      const deletingSince = stored.deletingSince ?? tx.now.toISOString();
      return { feed: tx.put('CalendarFeed', { ...stored, stayIds, deletingSince }), isComplete };
    }));
  }
  // What is left holds no night, and would only claim that the portal has cancelled it.
  await deleteRows('ImportedStay', feed.stayIds);
  await deleteRows('CalendarExport', [id]);
  await deleteRows('CalendarFeed', [id]);
  return feed;
};
