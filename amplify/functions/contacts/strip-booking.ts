import { eventIdsOf } from '../../shared/bookings/event-ids';
import { eraseGuestRecords } from '../../shared/guest/erase-guest-records';
import { inBatches } from '../../shared/in-batches';
import { deleteRows, transact } from '../../shared/transact';

async function clearNotes(
  model: 'Payment' | 'BookingService',
  ids: readonly string[],
): Promise<void> {
  for (const batch of inBatches(ids, 100)) {
    await transact(async (tx) => {
      for (const row of await tx.getAll(model, batch)) tx.put(model, { ...row, notes: null });
    });
  }
}

/**
 * Erases the guest from a booking that must stay because of its invoices. Dates, amounts and
 * payments remain as bookkeeping; free text, the history and the guest's page go. Repeatable.
 */
export async function stripBooking(id: string): Promise<void> {
  const booking = await transact(async (tx) => {
    const stored = await tx.get('Booking', id);
    if (!stored) return undefined;
    await eraseGuestRecords(tx, id);
    // The portal's text may name the guest.
    const stay = await tx.get('ImportedStay', stored.importedStayId ?? '');
    if (stay) tx.put('ImportedStay', { ...stay, summary: '', description: '' });
    return tx.put('Booking', {
      ...stored,
      notes: null,
      specialRequests: null,
      discountReason: null,
      depositPaymentNotes: null,
      finalPaymentNotes: null,
      mailsMuted: true,
      guestErasedAt: stored.guestErasedAt ?? tx.now.toISOString(),
      version: stored.version + 1,
    });
  });
  if (!booking) return;
  await clearNotes('Payment', booking.paymentIds);
  await clearNotes('BookingService', booking.serviceIds);
  await deleteRows('BookingEvent', eventIdsOf(booking));
}
