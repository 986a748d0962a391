import { settleFromOf } from '#domain/bookings/loose-ends';
import { berlinDay } from '#domain/days/berlin-time';
import { inBatches } from '../../shared/in-batches';
import { allRows } from '../../shared/tables';
import { transact } from '../../shared/transact';

/**
 * Bookings of the first release lack the key by which "Heute" finds their resort tax and refunds.
 * Each run looks anew, since a backup of that release may be restored at any time.
 */
export async function indexOlderBookings(): Promise<void> {
  const today = berlinDay(new Date());
  const ids = (await allRows('Booking'))
    .filter((booking) => !booking.settleFrom && settleFromOf(booking, today))
    .map(({ id }) => id);
  for (const batch of inBatches(ids, 50)) {
    await transact(async (tx) => {
      for (const booking of await tx.getAll('Booking', batch)) {
        tx.put('Booking', { ...booking, settleFrom: settleFromOf(booking, today) });
      }
    });
  }
}
