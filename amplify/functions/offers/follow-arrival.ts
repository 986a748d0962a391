import { berlinDay } from '#domain/days/berlin-time';
import { hasArrived, statusOnArrival } from '#domain/offers/guest-status';
import { openGuestFile } from '../../shared/guest/guest-file';
import { ARRIVED, noteStep } from '../../shared/guest/steps';
import { transact } from '../../shared/transact';

/** Once per booking, so that a status which the hosts set afterwards stays. */
export function followArrival(bookingId: string): Promise<void> {
  return transact(async (tx) => {
    const { booking, contact } = await openGuestFile(tx, bookingId);
    const today = berlinDay(tx.now);
    if (!hasArrived(booking, today) || !(await noteStep(tx, bookingId, ARRIVED))) return;
    const status = statusOnArrival(
      contact.status,
      await tx.getAll('Booking', contact.bookingIds),
      today,
    );
    if (status !== contact.status)
      tx.put('Contact', { ...contact, status, version: contact.version + 1 });
  });
}
