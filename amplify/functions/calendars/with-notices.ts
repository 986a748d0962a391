import { periodSpan } from '#domain/availability/period';
import { issuesOf, mayHaveIssue, surroundingsOf } from '#domain/calendars/stay-issues';
import { berlinDay } from '#domain/days/berlin-time';
import type { Row } from '../../data/rows';
import { nameEntries } from '../../shared/bookings/name-entries';
import { loadOccupancy } from '../../shared/occupancy';
import { getRows } from '../../shared/tables';

/** A feed with its stays' issues, the newest conflict first. Read by key, since an index may lag. */
export async function withNotices(feed: Row<'CalendarFeed'>): Promise<Row<'CalendarFeed'>> {
  const stays = (await getRows('ImportedStay', feed.stayIds)).filter(mayHaveIssue);
  const now = new Date();
  const concerned = new Set(stays.flatMap((stay) => [stay.bookingId, ...stay.conflictsWith]));
  const around = await loadOccupancy(periodSpan(...surroundingsOf(stays, berlinDay(now))), now);
  const entries = await nameEntries(around.filter(({ ownerId }) => concerned.has(ownerId)));
  const issues = stays
    .sort((a, b) => b.updatedAt.localeCompare(a.updatedAt))
    .flatMap((stay) => issuesOf(stay, entries))
    .sort((a, b) => Number(b.type === 'CONFLICT') - Number(a.type === 'CONFLICT'));
  return { ...feed, notices: issues.map(({ title, detail }) => `${title}: ${detail}`) };
}
