import { periodSpan } from '#domain/availability/period';
import { issuesOf, mayHaveIssue, surroundingsOf } from '#domain/calendars/stay-issues';
import { addDays } from '#domain/days/day';
import { ALL } from '../../../data/rows';
import { nameEntries } from '../../../shared/bookings/name-entries';
import { loadOccupancy } from '../../../shared/occupancy';
import { queryRows } from '../../../shared/tables';
import type { Asking } from './asking';

/** What the hosts have to put right about the portals' stays, past ones too. */
export async function stayIssues({ today, now }: Asking) {
  const [watched, coming] = await Promise.all([
    queryRows('ImportedStay', { index: 'watched', key: ['watchKey', ALL] }),
    // A coming stay that an earlier release stored is not in the index of watched ones.
    queryRows('ImportedStay', {
      index: 'byDeparture',
      key: ['listKey', ALL],
      between: ['checkOutDate', addDays(today, 1), '9'],
    }),
  ]);
  const past = watched.filter(({ checkOutDate }) => checkOutDate <= today);
  const stays = [...past, ...coming].filter(mayHaveIssue);
  if (stays.length === 0) return [];
  const around = periodSpan(...surroundingsOf(stays, today));
  const entries = await nameEntries(await loadOccupancy(around, now));
  return stays
    .flatMap((stay) => issuesOf(stay, entries))
    .map(({ type, stay, title, detail }) => ({ type, stayId: stay.id, title, detail }));
}
