import { addMonths as addMonthsToDate, getISODay } from 'date-fns';
import { DAY_MS } from './durations';

/** A calendar date with no time or zone, as `YYYY-MM-DD`. Days sort and compare as strings. */
export type Day = string;

/** The nights from `checkIn` up to, but not including, `checkOut`. */
export interface Stay {
  checkIn: Day;
  checkOut: Day;
}

/** Days since 1970-01-01. */
export function dayNumber(day: Day): number {
  return Date.parse(`${day}T00:00:00Z`) / DAY_MS;
}

export function dayFromNumber(number: number): Day {
  return new Date(number * DAY_MS).toISOString().slice(0, 10);
}

/** Months count from 1. A month or day out of range rolls over. */
export function makeDay(year: number, month: number, dayOfMonth: number): Day {
  return dayFromNumber(Date.UTC(year, month - 1, dayOfMonth) / DAY_MS);
}

export function isDay(value: unknown): value is Day {
  if (typeof value !== 'string' || !/^\d{4}-\d{2}-\d{2}$/.test(value)) return false;
  const number = dayNumber(value);
  return Number.isFinite(number) && dayFromNumber(number) === value;
}

export const yearOf = (day: Day): number => Number(day.slice(0, 4));
export const monthOf = (day: Day): number => Number(day.slice(5, 7));
export const dayOfMonth = (day: Day): number => Number(day.slice(8, 10));

/** A day for libraries that read a Date in the machine's zone. No change of clocks skips noon. */
export const localNoon = (day: Day): Date => new Date(`${day}T12:00:00`);

export const localDay = (date: Date): Day =>
  makeDay(date.getFullYear(), date.getMonth() + 1, date.getDate());

/** 1 for Monday to 7 for Sunday. */
export const weekdayOf = (day: Day): number => getISODay(localNoon(day));

export function addDays(day: Day, days: number): Day {
  return dayFromNumber(dayNumber(day) + days);
}

/** Ends on the month's last day where the same day does not exist. */
export const addMonths = (day: Day, months: number): Day =>
  localDay(addMonthsToDate(localNoon(day), months));

export const addYears = (day: Day, years: number): Day => addMonths(day, years * 12);
export const earlier = (a: Day, b: Day): Day => (a < b ? a : b);
export const later = (a: Day, b: Day): Day => (a > b ? a : b);

export function daysBetween(from: Day, to: Day): number {
  return dayNumber(to) - dayNumber(from);
}

export function countNights({ checkIn, checkOut }: Stay): number {
  return daysBetween(checkIn, checkOut);
}

/** The date on which each night begins. */
export function nightsOf(stay: Stay): Day[] {
  return Array.from({ length: Math.max(0, countNights(stay)) }, (_, n) => addDays(stay.checkIn, n));
}
