import { revenueOf } from '../bookings/account';
import { BOOKING_SOURCE_LABELS, isFirm, type BookingSource } from '../bookings/booking-values';
import { makeDay } from '../days/day';
import { keysOf } from '../keys-of';
import { sum, toCents, type Cents } from '../money/cents';
import { stayOf } from '../stays/booked-stay';
import { partWithin, shareOf, type ReportedBooking } from './monthly-figures';

export interface SourceRevenue {
  source: BookingSource;
  revenueCents: Cents;
  commissionCents: Cents;
  netCents: Cents;
}

/** Split over the years by nights, as the monthly figures are. */
export function revenueBySource(
  bookings: readonly ReportedBooking[],
  year: number,
): SourceRevenue[] {
  const parts = bookings.filter(isFirm).flatMap((booking) => {
    const stay = stayOf(booking);
    const part = partWithin(stay, makeDay(year, 1, 1), makeDay(year + 1, 1, 1));
    return part ? [{ booking, share: (cents: Cents) => shareOf(cents, stay, part) }] : [];
  });
  return keysOf(BOOKING_SOURCE_LABELS).flatMap((source) => {
    const own = parts.filter(({ booking }) => booking.source === source);
    const revenueCents = sum(own.map(({ booking, share }) => share(revenueOf(booking))));
    const commissionCents = sum(
      own.map(({ booking, share }) => share(toCents(booking.commission))),
    );
    const netCents = revenueCents - commissionCents;
    return own.length > 0 ? [{ source, revenueCents, commissionCents, netCents }] : [];
  });
}
