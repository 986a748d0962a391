import type { Day } from '../days/day';
import { toCents, type Cents } from '../money/cents';
import { paymentPlan, type PaymentPlan } from '../payments/payment-plan';
import { isCalledOff, priceOrFee, type Accountable } from './accountable';
import { isFirm, isFromPortal } from './booking-values';
import { depositOf, dueBy, instalmentsOf, type Due, type Instalment } from './instalments';
import { portalAccountOf, type PortalAccount } from './portal-account';

export { isCalledOff, type Accountable };

/** What was asked, what is paid and what is due. Every screen, mail, code and document shows this. */
export interface Account extends PaymentPlan {
  accommodationCents: Cents;
  servicesCents: Cents;
  totalCents: Cents;
  /** The total, or the fee where the guests do not come. */
  owedCents: Cents;
  /** From the guest and the portal; less refunds, without resort tax. */
  paidCents: Cents;
  /** What the hosts are still to get; negative where they got too much. */
  openCents: Cents;
  /** The guest's part of these two: all of it, or the extras where a portal takes the price. */
  guestPaidCents: Cents;
  guestOpenCents: Cents;
  portal: PortalAccount | undefined;
  instalments: Instalment[];
  /** What the guest is asked for today, without resort tax. Nothing is due on a pending booking. */
  due: Due | undefined;
  resortTaxCents: Cents;
  resortTaxOpenCents: Cents;
  /** The part of that which a transfer is to include, rather than leave for the arrival. */
  resortTaxAskedCents: Cents;
}

function planOf(booking: Accountable, today: Day): PaymentPlan {
  const { checkInDate, checkOutDate, confirmedOn, terms } = booking;
  const accommodation = toCents(booking.basePrice);
  const plan = paymentPlan(accommodation, checkInDate, confirmedOn ?? today, terms);
  // Extras ordered after the stay was paid cannot have been due with it: they are settled on leaving.
  const onlyExtrasOpen =
    booking.servicesTotal && booking.paidAmount && toCents(booking.paidAmount) >= accommodation;
  return {
    ...plan,
    depositCents: depositOf(booking).cents,
    balanceDueOn: onlyExtrasOpen || isFromPortal(booking) ? checkOutDate : plan.balanceDueOn,
  };
}

/** An unconfirmed booking's due dates are those it would get if confirmed `today`. */
export function accountOf(booking: Accountable, today: Day): Account {
  const plan = planOf(booking, today);
  const accommodationCents = toCents(booking.basePrice);
  const servicesCents = toCents(booking.servicesTotal);
  const extrasCents = isCalledOff(booking) ? 0 : servicesCents;
  const owedCents = priceOrFee(booking) + extrasCents;
  const paidCents = toCents(booking.paidAmount);

  const portal = isFromPortal(booking) ? portalAccountOf(booking) : undefined;
  const guestPaidCents = paidCents - (portal?.receivedCents ?? 0);
  const guestOpenCents = (portal ? extrasCents : owedCents) - guestPaidCents;
  const extras = { cents: extrasCents, openCents: Math.max(0, guestOpenCents) };
  const instalments: Instalment[] = portal
    ? [{ kind: 'EXTRAS', ...extras, dueOn: plan.balanceDueOn }]
    : instalmentsOf(booking, plan, owedCents);

  const resortTaxCents = isCalledOff(booking) ? 0 : toCents(booking.resortTaxAmount);
  const resortTaxOpenCents = resortTaxCents - toCents(booking.resortTaxPaidAmount);
  const asksForTax = isFirm(booking) && (portal || today > booking.checkInDate);
  return {
    ...plan,
    accommodationCents,
    servicesCents,
    totalCents: accommodationCents + servicesCents,
    owedCents,
    paidCents,
    openCents: guestOpenCents + (portal?.openCents ?? 0),
    guestPaidCents,
    guestOpenCents,
    portal,
    instalments,
    due: booking.status === 'PENDING' ? undefined : dueBy(instalments, today),
    resortTaxCents,
    resortTaxOpenCents,
    resortTaxAskedCents: asksForTax ? Math.max(0, resortTaxOpenCents) : 0,
  };
}

/** The sum that a request to pay names: all that is due by that day, or else what is due next. */
export function requestedCents(account: Account, by: Day): Cents {
  const due = account.due && dueBy(account.instalments, by);
  return (due?.cents ?? 0) + account.resortTaxAskedCents;
}

/** Confirmed and completed bookings are revenue; the resort tax never is. */
export function revenueOf(
  booking: Pick<Accountable, 'status' | 'basePrice' | 'servicesTotal'>,
): Cents {
  return isFirm(booking) ? toCents(booking.basePrice) + toCents(booking.servicesTotal) : 0;
}
