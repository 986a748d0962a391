import { addDays, nightsOf, type Day } from './day';

/** Both days included. */
export interface DayRange {
  from: Day;
  to: Day;
}

export const daysOf = ({ from, to }: DayRange): Day[] =>
  nightsOf({ checkIn: from, checkOut: addDays(to, 1) });

export const shareDays = (a: DayRange, b: DayRange): boolean => a.from <= b.to && b.from <= a.to;

/** Cuts a range wherever the value of a day is not that of the day before. */
export function runsOf<T>(range: DayRange, valueOf: (day: Day) => T): (DayRange & { value: T })[] {
  const runs: (DayRange & { value: T })[] = [];
  for (const day of daysOf(range)) {
    const [last, value] = [runs.at(-1), valueOf(day)];
    if (last && last.value === value) last.to = day;
    else runs.push({ from: day, to: day, value });
  }
  return runs;
}
