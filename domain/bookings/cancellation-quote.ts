import type { Day } from '../days/day';
import { percentOf, toCents, type Cents } from '../money/cents';
import { cancellationPercent, lastFreeCancellationDay } from '../payments/cancellation';
import type { Accountable } from './account';

export interface CancellationQuote {
  percent: number;
  feeCents: Cents;
  /** The fee less what is paid; negative where the guest gets money back. */
  openCents: Cents;
  lastFreeDay: Day | undefined;
}

/** What cancelling on that day costs under the booking's own terms. */
export function cancellationQuote(
  booking: Accountable & { deadlinesFrom?: Day | null },
  cancelledOn: Day,
): CancellationQuote {
  const scale = booking.terms.cancellationScale;
  const arrival = booking.deadlinesFrom ?? booking.checkInDate;
  // Without a confirmation there is no contract to cancel.
  const binding = booking.status !== 'PENDING' && Boolean(booking.confirmedOn);
  const percent = binding ? cancellationPercent(scale, arrival, cancelledOn) : 0;
  const feeCents = percentOf(toCents(booking.basePrice), percent);
  return {
    percent,
    feeCents,
    openCents: feeCents - toCents(booking.paidAmount),
    lastFreeDay: lastFreeCancellationDay(scale, arrival),
  };
}
