import { periodSpan } from '#domain/availability/period';
import { issuesOf, mayHaveIssue, surroundingsOf } from '#domain/calendars/stay-issues';
import { berlinDay } from '#domain/days/berlin-time';
import type { Row } from '../../data/rows';
import { nameEntries } from '../../shared/bookings/name-entries';
import { loadOccupancy } from '../../shared/occupancy';
import { getRows } from '../../shared/tables';

/** A feed with the open issues of its stays. Read by key: an index may not yet have a new one. */
export async function withNotices(feed: Row<'CalendarFeed'>): Promise<Row<'CalendarFeed'>> {
  const stays = (await getRows('ImportedStay', feed.stayIds)).filter(mayHaveIssue);
  const now = new Date();
  const concerned = new Set(stays.flatMap((stay) => [stay.bookingId, ...stay.conflictsWith]));
  const around = await loadOccupancy(periodSpan(...surroundingsOf(stays, berlinDay(now))), now);
  const entries = await nameEntries(around.filter(({ ownerId }) => concerned.has(ownerId)));
  const issues = stays.flatMap((stay) => issuesOf(stay, entries));
  return { ...feed, notices: issues.map(({ title, detail }) => `${title}: ${detail}`) };
}
