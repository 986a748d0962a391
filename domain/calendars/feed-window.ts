import { earlier, later, makeDay, yearOf, type Day } from '../days/day';
import { LIMITS } from '../limits';
import type { FeedEvent } from './read-feed';

/** Past the last night that can be booked. It moves once a year, so long events keep their dates. */
export const feedHorizon = (today: Day): Day =>
  makeDay(yearOf(today) + LIMITS.arrivalYearsAhead + 2, 1, 1);

/** The events that still matter, cut to the years that occupancy is kept for. */
export function currentEvents(events: readonly FeedEvent[], today: Day): FeedEvent[] {
  const [first, last] = [makeDay(yearOf(today) - 1, 1, 1), feedHorizon(today)];
  return events
    .filter(({ checkIn, checkOut }) => checkOut > today && checkIn < last)
    .map((event) => ({
      ...event,
      checkIn: later(event.checkIn, first),
      checkOut: earlier(event.checkOut, last),
    }));
}

/** The most events that touch any one year. */
export function eventsInBusiestYear(events: readonly FeedEvent[]): number {
  const counts = new Map<number, number>();
  for (const { checkIn, checkOut } of events) {
    for (let year = yearOf(checkIn); year <= yearOf(checkOut); year++) {
      counts.set(year, (counts.get(year) ?? 0) + 1);
    }
  }
  return Math.max(0, ...counts.values());
}
