import { mergeSpans, toTakenRange } from '#domain/availability/day-parts';
import { periodSpan } from '#domain/availability/period';
import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import { LIMITS } from '#domain/limits';
import { latestArrival } from '#domain/stays/stay-problem';
import { loadOccupancy } from '../../shared/occupancy';
import type { Operation } from '../../shared/resolver';

/** Merged ranges only: no id, name or reason leaves this function. */
export const getAvailability: Operation<'getAvailability'> = async ({ from, to }) => {
  const now = new Date();
  const today = berlinDay(now);
  const period = periodSpan(from ?? today, to ?? addDays(latestArrival(today), LIMITS.stayNights));
  // Whether last night was taken decides if a stay from today fills a gap.
  const span = from ? period : { ...period, from: period.from - 1 };
  return { today, taken: mergeSpans(await loadOccupancy(span, now)).map(toTakenRange) };
};
