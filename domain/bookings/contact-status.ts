import { bookingEntry, type HoldingBooking } from '../availability/occupancy';
import type { ContactStatus } from '../contacts/contact-values';
import { isFirm } from './booking-values';

/** A contact's status after one of its bookings changed. A regular guest stays one. */
export function statusAfterBookings(
  current: ContactStatus,
  bookings: readonly HoldingBooking[],
  today: string,
): ContactStatus {
  if (current === 'STAMMGAST') return current;
  const held = bookings.filter(({ checkOutDate }) => checkOutDate >= today).map(bookingEntry);
  if (held.some((entry) => entry?.kind === 'BOOKING')) return 'GEBUCHT';
  if (held.some((entry) => entry?.kind === 'HOLD')) return 'RESERVIERUNG';
  if (bookings.some(isFirm)) return 'GAST';
  if (current === 'RESERVIERUNG') return 'ANFRAGE';
  if (current !== 'GEBUCHT') return current;
  return bookings.some(({ status }) => status === 'CANCELLED') ? 'STORNIERT' : 'ANFRAGE';
}
