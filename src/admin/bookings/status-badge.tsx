import type { HoldingBooking } from '#domain/availability/occupancy';
import { BOOKING_STATUS_LABELS, type BookingStatus } from '#domain/bookings/booking-values';
import { Badge, type Tone } from '#kit';
import { isReserved } from './is-reserved';

const TONES: Record<BookingStatus, Tone> = {
  PENDING: 'warning',
  CONFIRMED: 'success',
  CANCELLED: 'danger',
  COMPLETED: 'info',
  NO_SHOW: 'neutral',
};

export function StatusBadge({ booking }: { booking: HoldingBooking & { status: BookingStatus } }) {
  return (
    <Badge tone={TONES[booking.status]}>
      {/* A page left open may meet a status that a later release added. */}
      {BOOKING_STATUS_LABELS[booking.status] ?? 'Unbekannt'}
      {isReserved(booking) && ', reserviert'}
    </Badge>
  );
}
