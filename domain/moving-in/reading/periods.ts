import { addDays, addYears, makeDay, monthOf, yearOf, type Day } from '../../days/day';
import { readDay, type DayOrder } from '../../sheets/day-column';
import { textOf, type Cell } from '../../sheets/sheet';

/** "3.7." and "Sa 3. Juli", whose year stands elsewhere. */
export const YEARLESS =
  /^(?:\p{L}{2,10}[., ]+)?\d\d?(?:\. ?\d\d?\.|\.\d\d|[. -]+(?:jan|feb|m[äa]r|mrz|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])\p{L}*\.?)$/iu;
const DAY_ALONE = /^(\d\d?)\.?$/;
const UNTIL = /\s+(?:[-/]|bis(?: zum)?|to)\s+|\s*[–—]\s*|(?<=[./]\d*)\s*-\s*(?=\d)/i;

function dayWithin(cell: Cell, order: DayOrder, year: number | undefined): Day | undefined {
  if (!YEARLESS.test(textOf(cell))) return readDay(cell, order);
  return year ? readDay(`${textOf(cell)} ${year}`, order) : undefined;
}

/** "3.–10.7.27" as its two ends. */
export function splitPeriod(text: string): [string, string] | undefined {
  const [from = '', to = '', more] = text
    .slice(0, 100)
    .replace(/^(?:vom?|ab) /i, '')
    .replace(/ ?\(.*\)$/, '')
    .split(UNTIL);
  const isDay = (end: string) =>
    YEARLESS.test(end) || Boolean(readDay(end, 'dayFirst') ?? readDay(end, 'monthFirst'));
  return more === undefined && isDay(to) && (isDay(from) || DAY_ALONE.test(from))
    ? [from, to]
    : undefined;
}

export interface StayCells {
  from: Cell;
  to: Cell;
  nights: number | undefined;
  /** From a column, a heading above the row, the title or the sheet's name. */
  year: number | undefined;
}

function arrivalBefore(checkOut: Day, from: Cell, order: DayOrder): Day | undefined {
  const [, day] = DAY_ALONE.exec(textOf(from)) ?? [];
  const year = yearOf(checkOut);
  const candidates = day
    ? [0, 1].map((back) => makeDay(year, monthOf(checkOut) - back, Number(day)))
    : [0, 1].map((back) => dayWithin(from, order, year - back));
  return candidates.find((candidate) => candidate && candidate < checkOut);
}

/** Each end lends the other what it lacks, and nights stand in for a departure. */
export function readEnds({ from, to, nights, year }: StayCells, order: DayOrder) {
  const isShort = YEARLESS.test(textOf(from)) || DAY_ALONE.test(textOf(from));
  const fullEnd = YEARLESS.test(textOf(to)) ? undefined : readDay(to, order);
  const end = fullEnd ?? (DAY_ALONE.test(textOf(from)) ? dayWithin(to, order, year) : undefined);
  if (isShort && end) return { checkIn: arrivalBefore(end, from, order), checkOut: end };

  const checkIn = dayWithin(from, order, year);
  if (!checkIn || fullEnd) return { checkIn, checkOut: fullEnd };
  if (to === '') return { checkIn, checkOut: nights ? addDays(checkIn, nights) : undefined };
  const checkOut = dayWithin(to, order, yearOf(checkIn));
  // Only a stay over New Year ends on an earlier day of the calendar. Any other is a slip.
  const wraps = checkOut && checkOut < checkIn && monthOf(checkIn) - monthOf(checkOut) > 6;
  return { checkIn, checkOut: wraps ? addYears(checkOut, 1) : checkOut };
}
