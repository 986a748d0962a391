import { ALL } from '../../../data/rows';
import { getRows, queryRows } from '../../../shared/tables';
import { namedStays } from './named-stays';

/** What guests booked at once and no host has looked at. */
export async function instantBookings() {
  const requests = await queryRows('BookingRequest', { index: 'unseen', key: ['listKey', ALL] });
  const ids = requests.map(({ id }) => id);
  const named = await namedStays(await getRows('Booking', ids));
  return named.map(({ stay, booking }) => ({ ...stay, totalPrice: booking.totalPrice ?? 0 }));
}
