import type { Day } from '../days/day';

interface Kept {
  invoiceIds: readonly string[];
  paymentIds: readonly string[];
}

/** The tax figures need a booking that has an invoice or a payment. */
export const isInTheBooks = ({ invoiceIds, paymentIds }: Kept): boolean =>
  invoiceIds.length > 0 || paymentIds.length > 0;

/**
 * Such a booking must not have to be deleted for its guest to be erased. One that is still to come
 * blocks that all the same, since the hosts need to know who arrives.
 */
export function outlivesItsGuest(
  booking: Kept & { status: string; checkOutDate: Day },
  today: Day,
): boolean {
  const isOpen = booking.status === 'CONFIRMED' || booking.status === 'PENDING';
  return isInTheBooks(booking) && !(isOpen && booking.checkOutDate >= today);
}
