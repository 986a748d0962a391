import { addDays, makeDay, weekdayOf, yearOf, type Day } from '../days/day';

const WEEKDAYS = [
  'montag|monday',
  'dienstag|tuesday',
  'mittwoch|wednesday',
  'donnerstag|thursday',
  'freitag|friday',
  'samstag|sonnabend|saturday',
  'sonntag|sunday',
];

export const WEEKDAY = `(?:${WEEKDAYS.join('|')})`;

/** The first day after `day` that is the named weekday. */
export function nextWeekday(day: Day, name: string): Day {
  const wanted = WEEKDAYS.findIndex((names) => names.includes(name)) + 1;
  return addDays(day, ((wanted - weekdayOf(day) + 6) % 7) + 1);
}

/** Gauss's rule, with the constants that hold from 1900 to 2099. */
function easterSunday(year: number): Day {
  const moon = (19 * (year % 19) + 24) % 30;
  const sunday = (2 * (year % 4) + 4 * (year % 7) + 6 * moon + 5) % 7;
  const weekTooLate = sunday === 6 && moon >= 28;
  return makeDay(year, 3, 22 + moon + sunday - (weekTooLate ? 7 : 0));
}

const afterEaster = (days: number) => (year: number) => addDays(easterSunday(year), days);
const fixed = (month: number, day: number) => (year: number) => makeDay(year, month, day);

/** Single days only: "Ostern" and "Weihnachten" name no arrival. */
const HOLIDAYS: Record<string, (year: number) => Day> = {
  gruendonnerstag: afterEaster(-3),
  karfreitag: afterEaster(-2),
  'good friday': afterEaster(-2),
  karsamstag: afterEaster(-1),
  ostersamstag: afterEaster(-1),
  ostersonntag: afterEaster(0),
  ostermontag: afterEaster(1),
  'easter monday': afterEaster(1),
  'christi himmelfahrt': afterEaster(39),
  himmelfahrt: afterEaster(39),
  pfingstsamstag: afterEaster(48),
  pfingstsonntag: afterEaster(49),
  pfingstmontag: afterEaster(50),
  fronleichnam: afterEaster(60),
  heiligabend: fixed(12, 24),
  silvester: fixed(12, 31),
  neujahr: fixed(1, 1),
};

export const HOLIDAY = `(?:${Object.keys(HOLIDAYS).join('|')})`;

/** The holiday in `year`, or else its next return on or after `from`. */
export function holidayOn(name: string, from: Day, year?: number): Day | undefined {
  const years = year ? [year] : [yearOf(from), yearOf(from) + 1];
  return years.map((each) => HOLIDAYS[name]?.(each)).find((day) => day && (year || day >= from));
}
