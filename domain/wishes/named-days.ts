import { addDays, makeDay, weekdayOf, yearOf, type Day } from '../days/day';

const WEEKDAYS = [
  'montag|monday|maandag',
  'dienstag|tuesday|dinsdag',
  'mittwoch|wednesday|woensdag',
  'donnerstag|thursday|donderdag',
  'freitag|friday|vrijdag',
  'samstag|sonnabend|saturday|zaterdag',
  'sonntag|sunday|zondag',
];

export const WEEKDAY = `(?:${WEEKDAYS.join('|')})`;

/** 1 is Monday. The name may be cut short, as in "Sa." */
export const weekdayNumber = (name: string): number =>
  WEEKDAYS.findIndex((names) => `|${names}`.includes(`|${name}`)) + 1;

/** The first day after `day` that is the named weekday. */
export const nextWeekday = (day: Day, name: string): Day =>
  addDays(day, ((weekdayNumber(name) - weekdayOf(day) + 6) % 7) + 1);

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
  'goede vrijdag': afterEaster(-2),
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
  'erster weihnachtstag': fixed(12, 25),
  'zweiter weihnachtstag': fixed(12, 26),
  'christmas eve': fixed(12, 24),
  sylvester: fixed(12, 31),
  silvester: fixed(12, 31),
  neujahr: fixed(1, 1),
};

/** These name a day only as the point that a weekday is counted from. */
const FEASTS: typeof HOLIDAYS = { ostern: afterEaster(0), pfingsten: afterEaster(49) };

const ANY_DAY = { ...HOLIDAYS, ...FEASTS };

export const HOLIDAY = `(?:${WEEKDAY} (?:vor|nach) (?:${Object.keys(ANY_DAY).join('|')})|${Object.keys(HOLIDAYS).join('|')})`;

/** "Karfreitag", or "Mittwoch vor Himmelfahrt". */
function namedDay(name: string, year: number): Day | undefined {
  const [, weekday, side, anchor = name] = /^(\w+) (vor|nach) (.+)/.exec(name) ?? [];
  const day = ANY_DAY[anchor]?.(year);
  return day && weekday ? nextWeekday(addDays(day, side === 'vor' ? -7 : 0), weekday) : day;
}

/** The holiday in `year`, or else its next return on or after `from`. */
export function holidayOn(name: string, from: Day, year?: number): Day | undefined {
  const years = year ? [year] : [yearOf(from), yearOf(from) + 1];
  return years.map((each) => namedDay(name, each)).find((day) => day && (year || day >= from));
}
