import { berlinDay, berlinTime, type Instant } from './berlin-time';
import type { Day, Stay } from './day';

export const MONTH_NAMES = [
  'Januar',
  'Februar',
  'März',
  'April',
  'Mai',
  'Juni',
  'Juli',
  'August',
  'September',
  'Oktober',
  'November',
  'Dezember',
] as const;

export const WEEKDAY_NAMES = [
  'Montag',
  'Dienstag',
  'Mittwoch',
  'Donnerstag',
  'Freitag',
  'Samstag',
  'Sonntag',
] as const;

/** 03.07.2027 */
export const formatDay = (day: Day): string => day.split('-').reverse().join('.');

/** 03.07.2027 – 10.07.2027 */
export function formatStay({ checkIn, checkOut }: Stay): string {
  return `${formatDay(checkIn)} – ${formatDay(checkOut)}`;
}

/** 03.07.2027, 14:30 */
export function formatInstant(instant: Instant): string {
  return `${formatDay(berlinDay(instant))}, ${berlinTime(instant)}`;
}

export const formatNights = (nights: number): string =>
  `${nights} ${nights === 1 ? 'Nacht' : 'Nächte'}`;
