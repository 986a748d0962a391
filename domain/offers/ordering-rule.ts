import { berlinInstant } from '../days/berlin-time';
import { addDays, nightsOf, weekdayOf, type Day, type Stay } from '../days/day';
import { formatDay, formatInstant } from '../days/format-day';
import { weekdaysText } from '../services/weekdays-text';
import { stayOf, type BookedStay } from '../stays/booked-stay';
import { clockRangeText, clockText } from '../texts/wording';

export interface OrderingRule {
  orderDaysBefore?: number | null;
  orderByTime?: string | null;
  weekdays?: readonly number[] | null;
  servedFrom?: string | null;
  servedUntil?: string | null;
}

export interface TimedStay extends Stay {
  checkinTime: string;
  checkoutTime: string;
}

export interface TimedBooking extends BookedStay {
  terms: Pick<TimedStay, 'checkinTime' | 'checkoutTime'>;
}

export const timedStayOf = (booking: TimedBooking): TimedStay => ({
  ...stayOf(booking),
  checkinTime: booking.terms.checkinTime,
  checkoutTime: booking.terms.checkoutTime,
});

const daysBefore = (rule: OrderingRule) => rule.orderDaysBefore ?? 1;

/** The last moment to order, change or cancel for `day`. */
export function orderDeadline(rule: OrderingRule, day: Day): Date {
  return berlinInstant(addDays(day, -daysBefore(rule)), rule.orderByTime ?? '23:59');
}

/** No breakfast on the day of arrival, and no supper on the day of departure. */
function isPresent({ servedFrom, servedUntil }: OrderingRule, stay: TimedStay, day: Day): boolean {
  if (day < stay.checkIn || day > stay.checkOut) return false;
  if (day === stay.checkIn) return (servedUntil ?? servedFrom ?? '24:00') > stay.checkinTime;
  return day !== stay.checkOut || (servedFrom != null && servedFrom < stay.checkoutTime);
}

const isOnWeekday = ({ weekdays }: OrderingRule, day: Day): boolean =>
  !weekdays?.length || weekdays.includes(weekdayOf(day));

/** Whether it is offered on that day, at a time at which the guests are there. */
export const isServed = (rule: OrderingRule, stay: TimedStay, day: Day): boolean =>
  isPresent(rule, stay, day) && isOnWeekday(rule, day);

/** Why the guest cannot order this for `day`, if so. */
export function orderProblem(
  rule: OrderingRule,
  stay: TimedStay,
  day: Day,
  now: Date,
): string | undefined {
  if (!isPresent(rule, stay, day)) {
    return `Am ${formatDay(day)} sind Sie zu dieser Zeit nicht bei uns.`;
  }
  if (!isOnWeekday(rule, day)) {
    return `Das gibt es nur ${weekdaysText(rule.weekdays)}.`;
  }
  return deadlineProblem(rule, day, now);
}

export function deadlineProblem(rule: OrderingRule, day: Day, now: Date): string | undefined {
  const deadline = orderDeadline(rule, day);
  if (now <= deadline) return undefined;
  return `Die Frist für den ${formatDay(day)} ist am ${formatInstant(deadline)} Uhr abgelaufen. Bitte sprechen Sie uns direkt an.`;
}

export const servedDays = (rule: OrderingRule, stay: TimedStay): Day[] =>
  [...nightsOf(stay), stay.checkOut].filter((day) => isServed(rule, stay, day));

export const orderableDays = (rule: OrderingRule, stay: TimedStay, now: Date): Day[] =>
  servedDays(rule, stay).filter((day) => !deadlineProblem(rule, day, now));

const HALF_HOURS = Array.from(
  { length: 48 },
  (_, index) => `${String(Math.floor(index / 2)).padStart(2, '0')}:${index % 2 ? '30' : '00'}`,
);

/** What a guest can choose: the start of its hours, and each half hour up to their end. */
export function servingTimes({ servedFrom, servedUntil }: OrderingRule): string[] {
  if (!servedFrom) return [];
  const until = servedUntil ?? servedFrom;
  return [servedFrom, ...HALF_HOURS.filter((time) => time > servedFrom && time <= until)];
}

/** Why the guest cannot have it at that time of `day`, if so. */
export function timeProblem(
  rule: OrderingRule,
  stay: TimedStay,
  day: Day,
  time: string,
): string | undefined {
  if (!servingTimes(rule).includes(time))
    return `Um ${clockText(time)} gibt es das nicht. Bitte wählen Sie eine der angebotenen Zeiten.`;
  if (day === stay.checkOut && time > stay.checkoutTime)
    return `Am ${formatDay(day)} reisen Sie bis ${clockText(stay.checkoutTime)} ab. Bitte wählen Sie für diesen Tag eine frühere Zeit.`;
  if (day === stay.checkIn && time < stay.checkinTime)
    return `Am ${formatDay(day)} reisen Sie ab ${clockText(stay.checkinTime)} an. Bitte wählen Sie für diesen Tag eine spätere Zeit.`;
  return undefined;
}

/** Mittwoch bis Samstag, 18:00 bis 20:00 Uhr. Bestellen und abbestellen bis 18:00 Uhr am Vortag. */
export function describeRule(rule: OrderingRule): string {
  const { weekdays, servedFrom, servedUntil, orderByTime } = rule;
  const served = [
    weekdaysText(weekdays),
    servedFrom &&
      (servedUntil ? clockRangeText(servedFrom, servedUntil) : `ab ${clockText(servedFrom)}`),
  ].filter(Boolean);
  const day = ['am selben Tag', 'am Vortag'][daysBefore(rule)] ?? `${daysBefore(rule)} Tage vorher`;
  const deadline = orderByTime ? `bis ${clockText(orderByTime)} ${day}` : `spätestens ${day}`;
  return `${served.length > 0 ? `${served.join(', ')}. ` : ''}Bestellen und abbestellen ${deadline}.`;
}
