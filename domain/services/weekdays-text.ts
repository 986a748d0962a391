import { WEEKDAY_NAMES } from '../days/format-day';

/** "Mittwoch bis Samstag" or "Montag und Freitag"; undefined for every day. Monday is 1. */
export function weekdaysText(weekdays: readonly number[] | null | undefined): string | undefined {
  const days = WEEKDAY_NAMES.filter((_, index) => weekdays?.includes(index + 1));
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last || days.length === WEEKDAY_NAMES.length) return undefined;
  const unbroken = WEEKDAY_NAMES.indexOf(last) - WEEKDAY_NAMES.indexOf(first) === days.length - 1;
  return unbroken && days.length > 2
    ? `${first} bis ${last}`
    : new Intl.ListFormat('de').format(days);
}
