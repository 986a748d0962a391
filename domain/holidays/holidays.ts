import { getHolidays, type Region } from 'feiertagejs';
import { berlinDay } from '../days/berlin-time';
import type { Day } from '../days/day';
import type { DayRange } from '../days/day-runs';
import { HOLIDAY_REGIONS, type HolidayRegion } from './regions';
import { correctedHolidays, type RegionHolidays } from './school-holidays';

export interface Holiday extends DayRange {
  kind: 'public' | 'school';
  name: string;
  /** Of a school holiday. */
  region?: string;
}

/** The apartment's own state. */
const HOME = 'NI';

function publicHolidays(year: number, regions: readonly HolidayRegion[]): Holiday[] {
  const states = regions.filter((code) => code.startsWith('DE-')).map((code) => code.slice(3));
  const found = [HOME, ...states].flatMap((state) => getHolidays(year, state as Region));
  // The library's `dateString` follows the machine's zone; its `date` is noon UTC.
  return [...new Map(found.map((holiday) => [holiday.name, holiday])).values()].map((holiday) => ({
    kind: 'public',
    name: holiday.translate('de') ?? holiday.name,
    from: berlinDay(holiday.date),
    to: berlinDay(holiday.date),
  }));
}

/** The public holidays of `years` and all known school holidays, for the chosen regions. */
export function holidaysOf(
  years: readonly number[],
  chosen: readonly (RegionHolidays & { id: HolidayRegion })[],
): Holiday[] {
  const school = chosen.flatMap((region) =>
    correctedHolidays(region)
      .filter(({ isHidden }) => !isHidden)
      .map(({ name, from, to }): Holiday => ({
        kind: 'school',
        name,
        from,
        to,
        region: HOLIDAY_REGIONS[region.id],
      })),
  );
  const codes = chosen.map(({ id }) => id);
  return [...years.flatMap((year) => publicHolidays(year, codes)), ...school];
}

/** How a calendar marks a day, and what it says of it. A public holiday comes first. */
export function holidayOn(day: Day, holidays: readonly Holiday[]) {
  const found = holidays.filter(({ from, to }) => from <= day && day <= to);
  const names = found.map(({ name, region }) => (region ? `${name} (${region})` : name));
  return found[0] && { kind: found[0].kind, text: names.join(', ') };
}
