import { bookingEntry, isInForce, type HoldingBooking } from '#domain/availability/occupancy';

export function isReserved(booking: HoldingBooking): boolean {
  const entry = bookingEntry(booking);
  return entry?.kind === 'HOLD' && isInForce(entry, new Date());
}
