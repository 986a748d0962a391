import { weekdayOf, type Day } from '../days/day';
import { WEEKDAY_NAMES } from '../days/format-day';
import { tariffOn, type Tariff } from './tariff';

/** "freitags oder samstags"; undefined where any day will do. */
export function arrivalDaysText(tariff: Tariff | undefined): string | undefined {
  const days = WEEKDAY_NAMES.filter((_, index) => tariff?.arrivalDays?.includes(index + 1));
  if (days.length === 0 || days.length === WEEKDAY_NAMES.length) return undefined;
  const oneOf = new Intl.ListFormat('de', { type: 'disjunction' });
  return oneOf.format(days.map((name) => `${name.toLowerCase()}s`));
}

export function isArrivalDay(day: Day, tariffs: readonly Tariff[]): boolean {
  const days = tariffOn(day, tariffs)?.arrivalDays;
  return !days?.length || days.includes(weekdayOf(day));
}
