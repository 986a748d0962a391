import { berlinDay } from '../days/berlin-time';
import type { Day } from '../days/day';
import { toCents, type Cents } from '../money/cents';
import { cancellationFee } from '../payments/cancellation';
import type { BookingTerms } from './booking-terms';
import type { BookingSource, BookingStatus } from './booking-values';

/** The stored fields that say what a booking costs and what is paid. Amounts are euros. */
export interface Accountable {
  status: BookingStatus;
  source?: BookingSource;
  checkInDate: Day;
  checkOutDate: Day;
  confirmedOn?: Day | null;
  cancelledAt?: string | null;
  terms: BookingTerms;
  basePrice?: number | null;
  servicesTotal?: number | null;
  cancellationFee?: number | null;
  commissionPercent?: number | null;
  resortTaxAmount?: number | null;
  depositAskedAmount?: number | null;
  paidAmount?: number | null;
  depositPaidAmount?: number | null;
  payoutPaidAmount?: number | null;
  extrasPaidAmount?: number | null;
  resortTaxPaidAmount?: number | null;
}

export const isCalledOff = ({ status }: Pick<Accountable, 'status'>): boolean =>
  status === 'CANCELLED' || status === 'NO_SHOW';

/** Without a price, nothing that came in can be called too much or enough. */
export const isPriced = ({ basePrice, status }: Accountable): boolean =>
  basePrice != null || status === 'CANCELLED';

/** The accommodation, or the fee in its place. Not arriving costs what cancelling that day would. */
export function priceOrFee(booking: Accountable): Cents {
  const { status, basePrice, terms, checkInDate } = booking;
  if (status === 'CANCELLED') return toCents(booking.cancellationFee);
  if (status !== 'NO_SHOW') return toCents(basePrice);
  return cancellationFee(toCents(basePrice), terms.cancellationScale, checkInDate, checkInDate);
}

export const calledOffOn = ({ cancelledAt, checkInDate }: Accountable): Day =>
  cancelledAt ? berlinDay(cancelledAt) : checkInDate;
