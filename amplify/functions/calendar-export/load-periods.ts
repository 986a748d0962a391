import { partNumber } from '#domain/availability/day-parts';
import { exportedPeriods, type ExportedPeriod } from '#domain/calendars/export-periods';
import { feedHorizon } from '#domain/calendars/feed-window';
import { holdersOf } from '#domain/calendars/holders';
import { berlinDay } from '#domain/days/berlin-time';
import type { Day } from '#domain/days/day';
import { loadOccupancy } from '../../shared/occupancy';
import { getRows } from '../../shared/tables';

export async function loadPeriods(
  since: Day,
  now: Date,
  feedId?: string,
): Promise<ExportedPeriod[]> {
  const until = feedHorizon(berlinDay(now));
  const span = { from: partNumber(since, 'MORNING'), to: partNumber(until, 'MORNING') };
  const entries = await loadOccupancy(span, now);
  const stayIds = entries.filter(({ kind }) => kind === 'IMPORTED').map(({ ownerId }) => ownerId);
  const stays = await getRows('ImportedStay', stayIds);
  return exportedPeriods(holdersOf(entries, stays), since, feedId);
}
