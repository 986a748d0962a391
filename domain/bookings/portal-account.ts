import { percentOf, toCents, type Cents } from '../money/cents';
import { isCalledOff, priceOrFee, type Accountable } from './accountable';

/** What passes between a portal and the hosts. */
export interface PortalAccount {
  priceCents: Cents;
  commissionCents: Cents;
  /** False on a booking from before commissions were kept, until the hosts name it. */
  isCommissionKnown: boolean;
  /** The price less the commission. */
  payoutCents: Cents;
  receivedCents: Cents;
  /** Negative where the portal paid out too much. */
  openCents: Cents;
}

/**
 * A deposit, final or other payment does not say who made it. One that the open extras can explain
 * is the guest's; a larger one is the payout, and only what is left of it pays for extras.
 */
function unnamedForExtras(unnamed: Cents, payoutOpen: Cents, extrasOpen: Cents): Cents {
  const rest = unnamed <= extrasOpen ? unnamed : unnamed - Math.max(0, payoutOpen);
  return Math.max(0, Math.min(rest, extrasOpen));
}

export function portalAccountOf(booking: Accountable): PortalAccount {
  const priceCents = priceOrFee(booking);
  const commissionCents = percentOf(priceCents, booking.commissionPercent ?? 0);
  const payoutCents = priceCents - commissionCents;
  const payouts = toCents(booking.payoutPaidAmount);
  const extras = toCents(booking.extrasPaidAmount);
  const unnamed = toCents(booking.paidAmount) - payouts - extras;
  const extrasOpen = (isCalledOff(booking) ? 0 : toCents(booking.servicesTotal)) - extras;
  const receivedCents =
    payouts + unnamed - unnamedForExtras(unnamed, payoutCents - payouts, extrasOpen);
  return {
    priceCents,
    commissionCents,
    isCommissionKnown: booking.commissionPercent != null,
    payoutCents,
    receivedCents,
    openCents: payoutCents - receivedCents,
  };
}
