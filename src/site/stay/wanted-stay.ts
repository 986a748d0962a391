import { addDays, countNights, type Day, type Stay } from '#domain/days/day';
import type { StaySelection } from '#ui/stay-picker/selection';
import { stayOf } from './trip';

/** A taken day further than this from the arrival is a look at another time, not a departure. */
const LONGEST_LIKELY_NIGHTS = 28;

/** What a visitor who taps a taken day would have liked. */
export function wantedStay(tapped: Day, chosen: StaySelection, minimumStay: number): Stay {
  const untilTapped = !chosen.checkOut && stayOf({ checkIn: chosen.checkIn, checkOut: tapped });
  if (untilTapped && countNights(untilTapped) <= LONGEST_LIKELY_NIGHTS) return untilTapped;
  const stay = stayOf(chosen);
  return { checkIn: tapped, checkOut: addDays(tapped, stay ? countNights(stay) : minimumStay) };
}
