import { addDays, later, weekdayOf, type Day } from '../days/day';
import { daysOf, runsOf, shareDays, type DayRange } from '../days/day-runs';
import { tariffOn, type Tariff } from '../pricing/tariff';
import type { Holiday } from './holidays';

/** A public holiday on a Friday or a Monday makes a long weekend, which also joins Easter's days. */
function withWeekend(holiday: Holiday): Holiday {
  const weekday = holiday.kind === 'public' && weekdayOf(holiday.from);
  if (weekday === 5) return { ...holiday, to: addDays(holiday.to, 2) };
  return weekday === 1 ? { ...holiday, from: addDays(holiday.from, -2) } : holiday;
}

/** The holidays still to come in a year that go at its lowest regular price, or below it. */
export function cheapHolidays(
  year: number,
  holidays: readonly Holiday[],
  tariffs: readonly Tariff[],
  today: Day,
): (DayRange & { names: string[]; title?: string })[] {
  const whole = { from: `${year}-01-01`, to: `${year}-12-31` };
  const regular = tariffs.filter(({ isSpecialOffer }) => !isSpecialOffer);
  const rates = daysOf(whole).flatMap((day) => tariffOn(day, regular)?.baseRatePerNight ?? []);
  const lowest = Math.min(...rates);
  const breaks = holidays.map(withWeekend);
  const during = (range: DayRange) => breaks.filter((holiday) => shareDays(holiday, range));
  const isCheap = (day: Day) => {
    const rate = tariffOn(day, tariffs)?.baseRatePerNight;
    return rate !== undefined && rate <= lowest && during({ from: day, to: day }).length > 0;
  };
  return runsOf({ ...whole, from: later(whole.from, today) }, isCheap)
    .filter(({ value }) => value)
    .map(({ from, to }) => {
      const found = during({ from, to });
      const names = [...new Set(found.map(({ name }) => name))];
      const title = names.includes('Ostermontag') ? 'Ostern' : found.at(-1)?.name;
      return { from, to, names, title };
    });
}
