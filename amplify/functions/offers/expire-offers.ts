import { ALL } from '../../data/rows';
import { SYSTEM } from '../../shared/actors';
import { reviseBooking } from '../../shared/bookings/revise-booking';
import { openGuestFile } from '../../shared/guest/guest-file';
import { tellHosts } from '../../shared/guest/tell-hosts';
import { withoutFailing } from '../../shared/report-failure';
import { getRows, queryRows } from '../../shared/tables';
import { transact } from '../../shared/transact';

async function expire(bookingId: string): Promise<void> {
  await transact(async (tx) => {
    const file = await openGuestFile(tx, bookingId);
    const { booking, offer, stage } = file;
    if (!booking.holdUntil || new Date(booking.holdUntil) > tx.now) return;
    if (offer?.bookableUntil) {
      // The hosts hear of this one as an enquiry.
      await reviseBooking(tx, file, { holdUntil: null }, SYSTEM, 'Reservierung abgelaufen');
      return;
    }
    if (stage !== 'EXPIRED') return;
    await reviseBooking(tx, file, { holdUntil: null }, SYSTEM, 'Angebot abgelaufen');
    const message = 'Der Gast hat nicht geantwortet. Die Nächte sind wieder frei.';
    await tellHosts(tx, file, { title: 'Angebot abgelaufen', message, priority: 'low' });
  });
}

/** The nights came free by themselves. This lets the history and the contact's status follow. */
export async function expireOffers(now: Date): Promise<void> {
  const lapsed = await queryRows('Booking', {
    index: 'byHold',
    key: ['listKey', ALL],
    between: ['holdUntil', '0', now.toISOString()],
  });
  for (const { id } of await getRows(
    'Offer',
    lapsed.map((booking) => booking.id),
  )) {
    await withoutFailing(`Expiring offer ${id}`, () => expire(id));
  }
}
