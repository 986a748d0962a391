import type { Day } from '../days/day';
import { percentOf, toCents, type Cents } from '../money/cents';
import { cancellationPercent, lastFreeCancellationDay } from '../payments/cancellation';
import type { Accountable } from './account';
import { isFromPortal, type BookingSource } from './booking-values';

export interface CancellationQuote {
  percent: number;
  feeCents: Cents;
  /** The most that the host may charge. */
  mostCents: Cents;
  lastFreeDay: Day | undefined;
}

/**
 * What cancelling on that day costs under the booking's own terms. A portal's terms are unknown
 * here, so its booking costs nothing until the host enters what the portal charged.
 */
export function cancellationQuote(
  booking: Accountable & { source: BookingSource; deadlinesFrom?: Day | null },
  cancelledOn: Day,
): CancellationQuote {
  const scale = booking.terms.cancellationScale;
  const arrival = booking.deadlinesFrom ?? booking.checkInDate;
  // Without a confirmation there is no contract to cancel.
  const binding = booking.status !== 'PENDING' && Boolean(booking.confirmedOn);
  const price = binding ? toCents(booking.basePrice) : 0;
  const ours = binding && !isFromPortal(booking);
  const percent = ours ? cancellationPercent(scale, arrival, cancelledOn) : 0;
  const feeCents = percentOf(price, percent);
  return {
    percent,
    feeCents,
    mostCents: ours ? feeCents : price,
    lastFreeDay: lastFreeCancellationDay(scale, arrival),
  };
}
