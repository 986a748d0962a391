import { fullName } from '#domain/contacts/full-name';
import { addDays } from '#domain/days/day';
import { ALL } from '../../../data/rows';
import { loadBookedGuests } from '../../../shared/bookings/booked-guests';
import { queryRows } from '../../../shared/tables';
import type { Asking } from './asking';

/** What confirmed guests want today and tomorrow. */
export async function kitchen({ today }: Asking) {
  const orders = await queryRows('BookingService', {
    index: 'byDate',
    key: ['listKey', ALL],
    between: ['serviceDate', today, addDays(today, 1)],
  });
  const guests = await loadBookedGuests(orders.map(({ bookingId }) => bookingId));
  return orders.flatMap(
    ({ bookingId, name, quantity, serviceDate, serviceTime, dietNote, notes }) => {
      const { booking, contact } = guests.get(bookingId) ?? {};
      if (booking?.status !== 'CONFIRMED') return [];
      const guest = fullName(contact ?? {});
      return { bookingId, name, quantity, serviceDate, serviceTime, dietNote, notes, guest };
    },
  );
}
