import { berlinDay } from '../days/berlin-time';
import type { Day } from '../days/day';
import { toCents, type Cents } from '../money/cents';
import { cancellationFee } from '../payments/cancellation';
import { paymentPlan, type PaymentPlan } from '../payments/payment-plan';
import type { BookingTerms } from './booking-terms';
import { isFirm, type BookingStatus } from './booking-values';

/** The stored fields that say what a booking costs and what is paid. Amounts are euros. */
export interface Accountable {
  status: BookingStatus;
  checkInDate: Day;
  checkOutDate: Day;
  confirmedOn?: Day | null;
  cancelledAt?: string | null;
  terms: BookingTerms;
  basePrice?: number | null;
  servicesTotal?: number | null;
  cancellationFee?: number | null;
  resortTaxAmount?: number | null;
  paidAmount?: number | null;
  depositPaidAmount?: number | null;
  finalPaidAmount?: number | null;
  resortTaxPaidAmount?: number | null;
}

export interface Due {
  kind: 'DEPOSIT' | 'BALANCE' | 'CANCELLATION_FEE';
  cents: Cents;
  on: Day;
}

export interface Account extends PaymentPlan {
  accommodationCents: Cents;
  servicesCents: Cents;
  totalCents: Cents;
  /** The total, or the fee where the guests do not come. */
  owedCents: Cents;
  /** Less refunds, without resort tax. */
  paidCents: Cents;
  /** Negative where the guest gets money back. */
  openCents: Cents;
  /** The total less the deposit: the one actually paid, once there is one. */
  remainderCents: Cents;
  resortTaxCents: Cents;
  resortTaxOpenCents: Cents;
  /** The next thing to pay. Nothing is due on a pending booking. */
  due: Due | undefined;
}

export const isCalledOff = ({ status }: Pick<Accountable, 'status'>): boolean =>
  status === 'CANCELLED' || status === 'NO_SHOW';

/** Not arriving costs what cancelling on the day of arrival would. */
function feeOf({
  status,
  cancellationFee: fee,
  basePrice,
  terms,
  checkInDate,
}: Accountable): Cents {
  if (status === 'CANCELLED') return toCents(fee);
  return cancellationFee(toCents(basePrice), terms.cancellationScale, checkInDate, checkInDate);
}

function nextDue(booking: Accountable, plan: PaymentPlan, open: Cents): Due | undefined {
  if (open <= 0 || booking.status === 'PENDING') return undefined;
  if (isCalledOff(booking)) {
    const on = booking.cancelledAt ? berlinDay(booking.cancelledAt) : booking.checkInDate;
    return { kind: 'CANCELLATION_FEE', cents: open, on };
  }
  // A deposit that the host recorded as such settles the deposit; any shortfall joins the balance.
  const depositOpen = plan.depositCents - toCents(booking.paidAmount);
  return depositOpen > 0 && !plan.allAtOnce && !booking.depositPaidAmount
    ? { kind: 'DEPOSIT', cents: depositOpen, on: plan.depositDueOn }
    : { kind: 'BALANCE', cents: open, on: plan.balanceDueOn };
}

function planOf(booking: Accountable, today: Day): PaymentPlan {
  const { checkInDate, checkOutDate, confirmedOn, terms } = booking;
  const accommodation = toCents(booking.basePrice);
  const plan = paymentPlan(accommodation, checkInDate, confirmedOn ?? today, terms);
  // Extras ordered after the final payment cannot have been due with it: they are settled on leaving.
  const onlyExtrasOpen =
    booking.finalPaidAmount &&
    booking.servicesTotal &&
    toCents(booking.paidAmount) >= accommodation;
  return onlyExtrasOpen ? { ...plan, balanceDueOn: checkOutDate } : plan;
}

/** An unconfirmed booking's due dates are those it would get if confirmed `today`. */
export function accountOf(booking: Accountable, today: Day): Account {
  const accommodationCents = toCents(booking.basePrice);
  const servicesCents = toCents(booking.servicesTotal);
  const totalCents = accommodationCents + servicesCents;
  const plan = planOf(booking, today);
  const owedCents = isCalledOff(booking) ? feeOf(booking) : totalCents;
  const paidCents = toCents(booking.paidAmount);
  const resortTaxCents = isCalledOff(booking) ? 0 : toCents(booking.resortTaxAmount);
  return {
    ...plan,
    accommodationCents,
    servicesCents,
    totalCents,
    owedCents,
    paidCents,
    openCents: owedCents - paidCents,
    remainderCents: Math.max(
      0,
      totalCents - (toCents(booking.depositPaidAmount) || plan.depositCents),
    ),
    resortTaxCents,
    resortTaxOpenCents: resortTaxCents - toCents(booking.resortTaxPaidAmount),
    due: nextDue(booking, plan, owedCents - paidCents),
  };
}

/** Confirmed and completed bookings are revenue; the resort tax never is. */
export function revenueOf(
  booking: Pick<Accountable, 'status' | 'basePrice' | 'servicesTotal'>,
): Cents {
  return isFirm(booking) ? toCents(booking.basePrice) + toCents(booking.servicesTotal) : 0;
}
