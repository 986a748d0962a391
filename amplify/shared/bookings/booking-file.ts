import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import type { Transaction } from '../transaction';

/** A booking with the rows that its totals follow from. */
export interface BookingFile {
  booking: Row<'Booking'>;
  payments: Row<'Payment'>[];
  services: Row<'BookingService'>[];
}

export async function openBooking(tx: Transaction, id: string): Promise<BookingFile> {
  const booking = await tx.get('Booking', id);
  if (!booking || booking.deletingSince) throw new Refusal('NOT_FOUND', 'Buchung nicht gefunden.');
  const [payments, services] = await Promise.all([
    tx.getAll('Payment', booking.paymentIds),
    tx.getAll('BookingService', booking.serviceIds),
  ]);
  return { booking, payments, services };
}
