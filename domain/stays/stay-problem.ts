import { addYears, countNights, type Day, type Stay } from '../days/day';
import { LIMITS } from '../limits';
import type { Party } from './party';

/** Paper bookings may be old, but an earlier year than this is a slip of the finger. */
export const EARLIEST_DAY: Day = '2000-01-01';

export const latestArrival = (today: Day): Day => addYears(today, LIMITS.arrivalYearsAhead);

/** Why no booking can have these dates, if so. */
export function stayProblem(stay: Stay, today: Day): string | undefined {
  return lengthProblem(stay) ?? arrivalProblem(stay.checkIn, today);
}

export function lengthProblem(stay: Stay): string | undefined {
  const nights = countNights(stay);
  if (nights < 1) return 'Die Abreise muss nach der Anreise liegen.';
  if (nights > LIMITS.stayNights) {
    return `Ein Aufenthalt darf höchstens ${LIMITS.stayNights} Nächte dauern.`;
  }
  return undefined;
}

export function arrivalProblem(checkIn: Day, today: Day): string | undefined {
  if (checkIn > latestArrival(today)) {
    return `Die Anreise darf höchstens ${LIMITS.arrivalYearsAhead} Jahre in der Zukunft liegen.`;
  }
  return checkIn < EARLIEST_DAY ? 'Bitte prüfen Sie die Jahreszahl der Anreise.' : undefined;
}

/** What is wrong with each of the days that a visitor asks for. An arrival alone is fine. */
export function askedDaysProblems(
  { checkIn, checkOut }: Partial<Stay>,
  today: Day,
): Partial<Record<keyof Stay, string>> {
  if (checkIn && checkIn < today) return { checkIn: 'Die Anreise liegt in der Vergangenheit.' };
  if (checkOut && checkOut < today) return { checkOut: 'Die Abreise liegt in der Vergangenheit.' };
  if (!checkIn) return checkOut ? { checkIn: 'Bitte nennen Sie auch Ihren Anreisetag.' } : {};
  const tooFar = arrivalProblem(checkIn, today);
  if (tooFar) return { checkIn: tooFar };
  const length = checkOut && lengthProblem({ checkIn, checkOut });
  return length ? { checkOut: length } : {};
}

export function partyProblem({ guests, childAges }: Party): string | undefined {
  return childAges.length > guests ? 'Es sind mehr Kinder als Gäste angegeben.' : undefined;
}
