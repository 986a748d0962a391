import { checkInFor } from '#domain/arrival/check-in';
import {
  cleaningPlan,
  PLAN_DAYS,
  preparationFor,
  type PlannedStay,
  type Turnover,
} from '#domain/arrival/cleaning-plan';
import { isFirm } from '#domain/bookings/booking-values';
import { isGuestStay } from '#domain/calendars/imported-stay';
import { addDays, type Day } from '#domain/days/day';
import { ALL } from '../../data/rows';
import { loadPublicSettings } from '../settings';
import { allRows, queryRows } from '../tables';

const departingSince = <Model extends 'Booking' | 'ImportedStay'>(model: Model, day: Day) =>
  queryRows<'Booking' | 'ImportedStay'>(model, {
    index: 'byDeparture',
    key: ['listKey', ALL],
    between: ['checkOutDate', day, '9999'],
  }) as ReturnType<typeof queryRows<Model>>;

/** Of our confirmed bookings, and of the portals' guests for whom none stands. */
export async function loadCleaningPlan(today: Day): Promise<Turnover[]> {
  const since = addDays(today, -PLAN_DAYS.back);
  const [bookings, imported, checkIns, ticks, { sameDayTurnover }] = await Promise.all([
    departingSince('Booking', since).then((rows) => rows.filter(isFirm)),
    departingSince('ImportedStay', since),
    allRows('CheckIn'),
    allRows('Cleaning'),
    loadPublicSettings(),
  ]);
  const answers = new Map(checkIns.map((checkIn) => [checkIn.id, checkIn]));
  const own = bookings.map((booking): PlannedStay => ({
    checkInDate: booking.checkInDate,
    checkOutDate: booking.checkOutDate,
    checkinTime: booking.terms.checkinTime,
    checkoutTime: booking.terms.checkoutTime,
    ...preparationFor(booking.numberOfGuests, checkInFor(booking, answers.get(booking.id))),
  }));
  const booked = new Set(bookings.map(({ id }) => id));
  const { checkinTime, checkoutTime } = sameDayTurnover;
  const fromPortals = imported
    .filter((stay) => isGuestStay(stay) && !stay.isMirror && stay.echoOf.length === 0)
    .filter(({ bookingId }) => !booked.has(bookingId ?? ''))
    .map(({ checkInDate, checkOutDate }) => ({
      checkInDate,
      checkOutDate,
      checkinTime,
      checkoutTime,
    }));
  return cleaningPlan([...fromPortals, ...own], ticks, today);
}
