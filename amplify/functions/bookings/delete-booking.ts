import { bookingEntry } from '#domain/availability/occupancy';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import { closeCheckIn } from '../../shared/arrival/close-check-in';
import { eventIdsOf } from '../../shared/bookings/event-ids';
import { detachFromContact } from '../../shared/bookings/follow-contact';
import { unlinkImportedStay } from '../../shared/calendars/link-imported-stay';
import { eraseGuestRecords } from '../../shared/guest/erase-guest-records';
import { replaceEntry } from '../../shared/occupancy';
import type { Operation } from '../../shared/resolver';
import { deleteRows, transact } from '../../shared/transact';

/** From here on the booking holds no night and takes no write, but is still there to delete again. */
function markForDeletion(id: string): Promise<Row<'Booking'>> {
  return transact(async (tx) => {
    const booking = await tx.get('Booking', id);
    if (!booking) throw new Refusal('NOT_FOUND', 'Buchung nicht gefunden.');
    if (booking.invoiceIds.length > 0) {
      throw new Refusal(
        'IN_USE',
        'Zu dieser Buchung gibt es eine Rechnung, die aufbewahrt werden muss. Sie können die Buchung stornieren, aber nicht löschen.',
      );
    }
    await replaceEntry(tx, id, bookingEntry(booking), undefined);
    await eraseGuestRecords(tx, id);
    await closeCheckIn(tx, booking);
    if (booking.importedStayId) await unlinkImportedStay(tx, booking.importedStayId, id);
    tx.put('Booking', {
      ...booking,
      status: 'CANCELLED',
      holdUntil: null,
      nextDueOn: null,
      importedStayId: null,
      deletingSince: tx.now.toISOString(),
    });
    return booking;
  });
}

export const deleteBooking: Operation<'deleteBooking'> = async ({ input: { id } }) => {
  const booking = await markForDeletion(id);
  await deleteRows('BookingService', booking.serviceIds);
  await deleteRows('Payment', booking.paymentIds);
  await deleteRows('BookingEvent', eventIdsOf(booking));
  await transact(async (tx) => {
    await tx.delete('Booking', id);
    await detachFromContact(tx, booking);
  });
  return booking;
};
