import { dayNumber, type Day } from './day';
import { DAY_MS, MINUTE_MS, minutesOf } from './durations';

const wallClock = new Intl.DateTimeFormat('en-US', {
  timeZone: 'Europe/Berlin',
  year: 'numeric',
  month: '2-digit',
  day: '2-digit',
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
});

/** A moment in time: a Date, or an ISO date-time as records store it. */
export type Instant = Date | string;

function read(instant: Instant): { day: Day; time: string } {
  const parts = wallClock.formatToParts(new Date(instant));
  const part = (type: string) => parts.find((candidate) => candidate.type === type)?.value;
  return {
    day: `${part('year')}-${part('month')}-${part('day')}`,
    time: `${part('hour')}:${part('minute')}`,
  };
}

/** The date at the apartment, whatever the zone of the browser or the function. */
export const berlinDay = (instant: Instant): Day => read(instant).day;

/** The time at the apartment, as `HH:MM`. */
export const berlinTime = (instant: Instant): string => read(instant).time;

function asIfUtc(day: Day, time: string): number {
  return dayNumber(day) * DAY_MS + minutesOf(time) * MINUTE_MS;
}

/** The moment at which clocks at the apartment show `time` on `day`. `24:00` is the day's end. */
export function berlinInstant(day: Day, time: string): Date {
  const wanted = asIfUtc(day, time);
  const offsetAt = (moment: number) => {
    const shown = read(new Date(moment));
    return asIfUtc(shown.day, shown.time) - moment;
  };
  // The offset is read twice because it may change between the first guess and the answer.
  return new Date(wanted - offsetAt(wanted - offsetAt(wanted)));
}
