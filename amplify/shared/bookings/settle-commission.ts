import { isFromPortal, type PortalSource } from '#domain/bookings/booking-values';
import { commissionPercentOf, COMMISSIONS } from '#domain/bookings/commission';
import type { Row } from '../../data/rows';
import { loadPrivateSetting } from '../settings';

type Booking = Row<'Booking'>;

/** A priced booking with the commission that was named, or else the one it had, or its portal's. */
export async function settleCommission(
  before: Booking | undefined,
  booking: Booking,
  named: number | null | undefined,
): Promise<Booking> {
  if (!isFromPortal(booking)) return { ...booking, commissionPercent: null };
  if (named != null) return { ...booking, commissionPercent: commissionPercentOf(booking, named) };
  if (named === undefined && before?.source === booking.source) return booking;
  const rates = await loadPrivateSetting(COMMISSIONS);
  return { ...booking, commissionPercent: rates[booking.source as PortalSource] };
}
