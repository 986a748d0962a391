import { dayFromNumber, dayNumber, yearOf, type Day, type Stay } from '../days/day';

export const DAY_PARTS = ['MORNING', 'MIDDAY', 'EVENING'] as const;
export type DayPart = (typeof DAY_PARTS)[number];

/** Day parts numbered from the morning of 1970-01-01, both ends included. */
export interface Span {
  from: number;
  to: number;
}

/** A span as the API gives it. */
export interface TakenRange {
  fromDay: Day;
  fromPart: DayPart;
  toDay: Day;
  toPart: DayPart;
}

export interface BlackoutPeriod {
  startDate: Day;
  endDate: Day;
  allowDepartureOnStart?: boolean | null;
  allowArrivalOnEnd?: boolean | null;
}

export const partNumber = (day: Day, part: DayPart): number =>
  dayNumber(day) * 3 + DAY_PARTS.indexOf(part);

export const dayOfPart = (part: number): Day => dayFromNumber(Math.floor(part / 3));

/** An entry is kept whole in the record of every year that it touches. */
export function yearsOf({ from, to }: Span): string[] {
  const [first, last] = [yearOf(dayOfPart(from)), yearOf(dayOfPart(to))];
  return Array.from({ length: last - first + 1 }, (_, n) => String(first + n));
}

const nameOfPart = (part: number): DayPart => DAY_PARTS[part % 3] ?? 'MORNING';

/** From the evening of arrival to the morning of departure. */
export function staySpan({ checkIn, checkOut }: Stay): Span {
  return { from: partNumber(checkIn, 'EVENING'), to: partNumber(checkOut, 'MORNING') };
}

/** A blackout that ends before it starts holds nothing. */
export function blackoutSpan(blackout: BlackoutPeriod): Span | undefined {
  if (blackout.endDate < blackout.startDate) return undefined;
  return {
    from: partNumber(blackout.startDate, blackout.allowDepartureOnStart ? 'MIDDAY' : 'MORNING'),
    to: partNumber(blackout.endDate, blackout.allowArrivalOnEnd ? 'MIDDAY' : 'EVENING'),
  };
}

export const overlaps = (a: Span, b: Span): boolean => a.from <= b.to && b.from <= a.to;

/** What is left of `span` without `removed`: none, one or two spans. */
export function subtractSpan(span: Span, removed: Span): Span[] {
  return [
    { from: span.from, to: Math.min(span.to, removed.from - 1) },
    { from: Math.max(span.from, removed.to + 1), to: span.to },
  ].filter(({ from, to }) => from <= to);
}

/** Sorted, with spans that overlap or touch joined. */
export function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { from, to } of [...spans].sort((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (last && from <= last.to + 1) last.to = Math.max(last.to, to);
    else merged.push({ from, to });
  }
  return merged;
}

export function toTakenRange({ from, to }: Span): TakenRange {
  return {
    fromDay: dayOfPart(from),
    fromPart: nameOfPart(from),
    toDay: dayOfPart(to),
    toPart: nameOfPart(to),
  };
}

export function fromTakenRange({ fromDay, fromPart, toDay, toPart }: TakenRange): Span {
  return { from: partNumber(fromDay, fromPart), to: partNumber(toDay, toPart) };
}
