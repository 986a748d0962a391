import type { Span } from '#domain/availability/day-parts';
import { isFree } from '#domain/availability/free-stays';
import { addDays, daysBetween, type Day } from '#domain/days/day';
import { LIMITS } from '#domain/limits';

/** Nothing yet, an arrival alone, or a whole stay. */
export interface StaySelection {
  checkIn?: Day;
  checkOut?: Day;
}

export interface SelectionRules {
  taken: readonly Span[];
  firstArrival: Day;
  lastArrival: Day;
}

function canArrive(day: Day, { taken, firstArrival, lastArrival }: SelectionRules): boolean {
  const inWindow = firstArrival <= day && day <= lastArrival;
  return inWindow && isFree({ checkIn: day, checkOut: addDays(day, 1) }, taken);
}

function canDepart(day: Day, { checkIn, checkOut }: StaySelection, taken: readonly Span[]) {
  if (!checkIn || checkOut || day <= checkIn) return false;
  const stay = { checkIn, checkOut: day };
  return daysBetween(checkIn, day) <= LIMITS.stayNights && isFree(stay, taken);
}

/**
 * The selection after a click on `day`, or undefined where the day cannot be chosen.
 * A day that cannot end the stay starts a new one, so a range never spans a taken night.
 */
export function pickDay(
  selection: StaySelection,
  day: Day,
  rules: SelectionRules,
): StaySelection | undefined {
  if (canDepart(day, selection, rules.taken)) return { checkIn: selection.checkIn, checkOut: day };
  return canArrive(day, rules) ? { checkIn: day } : undefined;
}
