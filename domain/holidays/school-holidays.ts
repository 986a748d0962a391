import { z } from 'zod';
import { daysBetween } from '../days/day';
import { shareDays, type DayRange } from '../days/day-runs';
import { day, id, line, optional } from '../input/fields';
import { keysOf } from '../keys-of';
import { LIMITS } from '../limits';
import { HOLIDAY_REGIONS } from './regions';

export interface SchoolHoliday extends DayRange {
  id: string;
  name: string;
}

/** The hosts' word on a holiday. It is kept apart from what was fetched, so no fetch undoes it. */
export interface HolidayCorrection extends SchoolHoliday {
  /** What the source said at the time; missing where the hosts added the holiday. */
  original?: SchoolHoliday | null;
  isHidden?: boolean | null;
}

export interface RegionHolidays {
  fetched?: readonly SchoolHoliday[] | null;
  corrections?: readonly HolidayCorrection[] | null;
}

/** The source may give a holiday a new id or a new name, so it is known by either. */
function replaces(correction: HolidayCorrection, holiday: SchoolHoliday): boolean {
  const { original } = correction;
  if (correction.id === holiday.id) return true;
  if (original?.from === holiday.from && original.to === holiday.to) return true;
  return [correction, original ?? correction].some(
    (known) => known.name === holiday.name && shareDays(known, holiday),
  );
}

/** What was fetched, with the corrections in its place, the earliest first. Hidden ones are among them. */
export function correctedHolidays({ fetched, corrections }: RegionHolidays) {
  const own = corrections ?? [];
  const untouched = (fetched ?? []).filter((holiday) => !own.some((one) => replaces(one, holiday)));
  const all: (HolidayCorrection & { isCorrected: boolean })[] = [
    ...untouched.map((holiday) => ({ ...holiday, isCorrected: false })),
    ...own.map((holiday) => ({ ...holiday, isCorrected: true })),
  ];
  return all.sort((a, b) => a.from.localeCompare(b.from));
}

export const holidayRegion = z.enum(keysOf(HOLIDAY_REGIONS), 'Diese Region gibt es nicht.');

const LONGEST_DAYS = 100;

export const correctionInput = z
  .object({
    region: holidayRegion,
    id: id(),
    name: line('Name', LIMITS.name),
    from: day('Erster Ferientag'),
    to: day('Letzter Ferientag'),
    isHidden: optional(z.boolean()),
  })
  .refine(({ from, to }) => from <= to, {
    path: ['to'],
    error: 'Der letzte Ferientag darf nicht vor dem ersten liegen.',
  })
  .refine(
    ({ from, to, isHidden }) => isHidden === true || !(daysBetween(from, to) >= LONGEST_DAYS),
    {
      path: ['to'],
      error: `Ferien dauern höchstens ${LONGEST_DAYS} Tage. Bitte prüfen Sie die Jahreszahl.`,
    },
  );
