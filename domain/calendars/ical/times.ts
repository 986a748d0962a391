import ICAL from 'ical.js';
import { berlinDay } from '../../days/berlin-time';
import { addDays, dayFromNumber, dayNumber, isDay, type Day, type Stay } from '../../days/day';
import { DAY_MS, MINUTE_MS } from '../../days/durations';
import { FeedError } from './feed-error';
import { BERLIN, offsetZone, UTC, type WallTime, type Zone } from './zones';

export interface Time {
  wall: WallTime;
  zone: Zone;
  allDay: boolean;
}

export interface Period {
  start: Time;
  end: Time;
}

/** No two zones' clocks differ by more. */
export const ZONES_APART_DAYS = 2;
/** A later year has five digits, and would sort before every other. */
const LAST_WALL = Date.UTC(9999, 11, 30);
const NEARLY_A_DAY = DAY_MS - MINUTE_MS;
const TIME =
  /^(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d):?(\d\d):?(\d\d)?(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/;

const unreadable = (text: string) =>
  new FeedError(`Der Kalender enthält eine unlesbare Zeitangabe: „${text.slice(0, 40)}“.`);

/** A date or a time, by how it is written: many feeds leave out VALUE=DATE. */
export function readTime(text: string, zone: Zone, allDay = false): Time {
  const [, year, month, date, hours, minutes, seconds = 0, offset] =
    TIME.exec(text.trim().toUpperCase()) ?? [];
  const day = `${year}-${month}-${date}`;
  if (!isDay(day) || Number(hours) > 24 || Number(minutes) > 59) throw unreadable(text);
  const midnight = dayNumber(day) * DAY_MS;
  if (!hours || allDay) return { wall: midnight, zone: BERLIN, allDay: true };
  const wall = midnight + ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
  if (!offset) return { wall, zone, allDay: false };
  return { wall, zone: offset === 'Z' ? UTC : offsetZone(offset), allDay: false };
}

export const momentOf = ({ wall, zone }: Time): number => zone(wall);

/** Whether `time` is later than `other`. Asking a zone is slow, and matters only when they are near. */
export function isAfter(time: Time, other: Time): boolean {
  const ahead = time.wall - other.wall;
  return Math.abs(ahead) > ZONES_APART_DAYS * DAY_MS ? ahead > 0 : momentOf(time) > momentOf(other);
}

export const shifted = (time: Time, by: number): Time => ({
  ...time,
  wall: Math.min(time.wall + by, LAST_WALL),
});

/** The date where the time was written. */
export const ownDay = ({ wall }: Time): Day => dayFromNumber(Math.floor(wall / DAY_MS));

/** The date at the apartment. */
export function dayOf(time: Time): Day {
  return time.zone === BERLIN ? ownDay(time) : berlinDay(new Date(momentOf(time)));
}

/** Days are calendar days, also when the clocks change; hours are real hours. */
export function afterDuration(start: Time, text: string): Time {
  if (!/^[+-]?P[\dWDTHMS]*\d[WDHMS]$/i.test(text)) throw unreadable(text);
  const { weeks, days, hours, minutes, seconds, isNegative } = ICAL.Duration.fromString(
    text.toUpperCase(),
  );
  if (isNegative) return start;
  const afterDays = shifted(start, (weeks * 7 + days) * DAY_MS);
  const rest = ((hours * 60 + minutes) * 60 + seconds) * 1000;
  if (rest === 0 || start.allDay) return shifted(afterDays, rest);
  return shifted({ wall: momentOf(afterDays), zone: UTC, allDay: false }, rest);
}

/** The nights of a period. An appointment within one day has none. */
export function nightsOfPeriod({ start, end }: Period): Stay | undefined {
  const [checkIn, checkOut] = [dayOf(start), dayOf(end)];
  if (checkOut > checkIn) return { checkIn, checkOut };
  const isAppointment =
    !start.allDay && checkOut === checkIn && momentOf(end) - momentOf(start) < NEARLY_A_DAY;
  return isAppointment ? undefined : { checkIn, checkOut: addDays(checkIn, 1) };
}
