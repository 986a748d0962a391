import { addDays, type Day, type Stay } from '../days/day';
import { overlaps, partNumber, staySpan, type DayPart, type Span } from './day-parts';

export function isFree(stay: Stay, taken: readonly Span[]): boolean {
  const wanted = staySpan(stay);
  return !taken.some((span) => overlaps(span, wanted));
}

export function isPartTaken(day: Day, part: DayPart, taken: readonly Span[]): boolean {
  const number = partNumber(day, part);
  return taken.some(({ from, to }) => from <= number && number <= to);
}

/** The closest free stay of the same length before the wanted one, and the closest after it. */
export function nearestFreeStays(
  wanted: Stay,
  taken: readonly Span[],
  arrival: { earliest: Day; latest: Day; isAllowed?: (day: Day) => boolean },
): Stay[] {
  const search = (step: number): Stay[] => {
    for (let shift = step; ; shift += step) {
      const checkIn = addDays(wanted.checkIn, shift);
      if (step < 0 ? checkIn < arrival.earliest : checkIn > arrival.latest) return [];
      const stay = { checkIn, checkOut: addDays(wanted.checkOut, shift) };
      const allowed = arrival.earliest <= checkIn && checkIn <= arrival.latest;
      if (allowed && (arrival.isAllowed?.(checkIn) ?? true) && isFree(stay, taken)) return [stay];
    }
  };
  return [...search(-1), ...search(1)];
}
