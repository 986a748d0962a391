import { Refusal } from '#domain/refusal';
import { syncFeeds } from '../../shared/calendars/sync-feeds';
import type { Operation } from '../../shared/resolver';
import { allRows, getRow, getRows } from '../../shared/tables';
import { requireFeed } from './require-feed';
import { withNotices } from './with-notices';

/** A confirmation fetches again too, so it never frees a stay that has come back meanwhile. */
export const syncCalendarFeeds: Operation<'syncCalendarFeeds'> = async ({ input }) => {
  if (input.confirmEmpty && !input.id) {
    throw new Refusal('INVALID', 'Bitte bestätigen Sie jeden leeren Kalender einzeln.');
  }
  const feeds = input.id
    ? [requireFeed(await getRow('CalendarFeed', input.id))]
    : await allRows('CalendarFeed');
  await syncFeeds(feeds, { confirmEmpty: input.confirmEmpty ?? false });
  const fetched = await getRows(
    'CalendarFeed',
    feeds.map(({ id }) => id),
  );
  return Promise.all(fetched.map(withNotices));
};
