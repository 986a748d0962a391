import { mergeSpans, overlaps, subtractSpan, type Span } from '../availability/day-parts';
import { dayFromNumber, dayNumber, type Stay } from '../days/day';

/** Portals know whole nights only. Each is numbered by the day it begins on; both ends count. */
export type Nights = Span;

export function toNights({ checkIn, checkOut }: Stay): Nights {
  return { from: dayNumber(checkIn), to: dayNumber(checkOut) - 1 };
}

export function toStay({ from, to }: Nights): Stay {
  return { checkIn: dayFromNumber(from), checkOut: dayFromNumber(to + 1) };
}

/** The nights that cannot be sold while these day parts are held: at least one. */
export function nightsClosedBy(parts: Span): Nights {
  const from = Math.ceil(parts.from / 3) - 1;
  return { from, to: Math.max(from, Math.floor((parts.to - 2) / 3)) };
}

export const sameNights = (a: Nights, b: Nights): boolean => a.from === b.from && a.to === b.to;

export function sharedNights(a: Nights, b: Nights): Nights {
  return { from: Math.max(a.from, b.from), to: Math.min(a.to, b.to) };
}

export function nightsWithout(nights: Nights, removed: readonly Nights[]): Nights[] {
  return mergeSpans(removed.filter((other) => overlaps(other, nights))).reduce(
    (left, other) => left.flatMap((rest) => subtractSpan(rest, other)),
    [{ from: nights.from, to: nights.to }],
  );
}

export const isCovered = (nights: Nights, by: readonly Nights[]): boolean =>
  nightsWithout(nights, by).length === 0;
