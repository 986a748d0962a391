import { isOutsideStay } from '../bookings/service-input';
import { addDays, daysBetween, type Day } from '../days/day';
import type { BookedStay } from '../stays/booked-stay';
import { isServed, timedStayOf, type OrderingRule, type TimedBooking } from './ordering-rule';

export type ExtrasChoice = 'MOVE' | 'DROP';

interface Extra {
  serviceItemId: string;
  serviceDate?: Day | null;
}

export interface StayChange {
  before: TimedBooking;
  after: BookedStay;
  /** The service items, for the hours and weekdays on which each is served. */
  items: readonly (OrderingRule & { id: string })[];
}

export interface FollowedExtras<T> {
  /** Each with its new day. */
  moved: T[];
  dropped: T[];
}

/**
 * What becomes of the dated extras when a stay gets new dates. MOVE keeps each on its day of the
 * stay; DROP leaves each on its date. Either drops what cannot be had then: breakfast on the new
 * day of arrival, or anything after the new departure.
 */
export function followStay<T extends Extra>(
  extras: readonly T[],
  { before, after, items }: StayChange,
  choice: ExtrasChoice,
): FollowedExtras<T> {
  const followed: FollowedExtras<T> = { moved: [], dropped: [] };
  const { checkInDate, checkOutDate } = after;
  if (checkInDate === before.checkInDate && checkOutDate === before.checkOutDate) return followed;
  const oldStay = timedStayOf(before);
  const newStay = timedStayOf({ ...before, checkInDate, checkOutDate });
  const shift = choice === 'MOVE' ? daysBetween(before.checkInDate, checkInDate) : 0;

  for (const extra of extras) {
    const { serviceDate: day, serviceItemId } = extra;
    if (!day) continue;
    const rule = items.find(({ id }) => id === serviceItemId) ?? {};
    const serviceDate = isOutsideStay(day, before) ? day : addDays(day, shift);
    // An exception that the hosts made, such as breakfast on the day of arrival, stays one.
    const fits = isServed(rule, oldStay, day)
      ? isServed(rule, newStay, serviceDate)
      : !isOutsideStay(serviceDate, after);
    if (!fits) followed.dropped.push(extra);
    else if (serviceDate !== day) followed.moved.push({ ...extra, serviceDate });
  }
  return followed;
}
