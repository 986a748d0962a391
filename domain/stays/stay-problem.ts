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

export function partyProblem({ guests, childAges }: Party): string | undefined {
  return childAges.length > guests ? 'Es sind mehr Kinder als Gäste angegeben.' : undefined;
}
