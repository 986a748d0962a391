import { overlaps, partNumber, type Span } from '#domain/availability/day-parts';
import { addDays, dayOfMonth, makeDay, weekdayOf, type Day } from '#domain/days/day';

/** Days that are drawn side by side. */
export interface DayRow {
  days: Day[];
  /** Empty columns before the first day. */
  indent: number;
}

export function monthRow(year: number, month: number): DayRow {
  const first = makeDay(year, month, 1);
  const length = dayOfMonth(makeDay(year, month + 1, 0));
  return { days: Array.from({ length }, (_, n) => addDays(first, n)), indent: 0 };
}

export function weekRows(year: number, month: number): DayRow[] {
  const rows: DayRow[] = [];
  for (const day of monthRow(year, month).days) {
    if (rows.length === 0 || weekdayOf(day) === 1)
      rows.push({ days: [], indent: weekdayOf(day) - 1 });
    rows.at(-1)?.days.push(day);
  }
  return rows;
}

export interface PlacedBar<Bar> {
  bar: Bar;
  /** In day parts from the row's left edge, both ends included. */
  start: number;
  end: number;
  /** Bars that overlap lie in different lanes, so that none hides another. */
  lane: number;
  isCutAtStart: boolean;
  isCutAtEnd: boolean;
}

/** Earlier bars in the list get the upper lanes. */
export function layOutBars<Bar extends Span>(
  bars: readonly Bar[],
  { days, indent }: DayRow,
): PlacedBar<Bar>[] {
  const [first] = days;
  if (!first) return [];
  const from = partNumber(first, 'MORNING');
  const row = { from, to: from + days.length * 3 - 1 };
  const placed: PlacedBar<Bar>[] = [];
  for (const bar of bars.filter((candidate) => overlaps(candidate, row))) {
    const usedLanes = new Set(
      placed.filter((other) => overlaps(other.bar, bar)).map(({ lane }) => lane),
    );
    let lane = 0;
    while (usedLanes.has(lane)) lane += 1;
    placed.push({
      bar,
      start: Math.max(bar.from, row.from) - from + indent * 3,
      end: Math.min(bar.to, row.to) - from + indent * 3,
      lane,
      isCutAtStart: bar.from < row.from,
      isCutAtEnd: bar.to > row.to,
    });
  }
  return placed.sort((a, b) => a.start - b.start);
}
