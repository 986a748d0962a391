import type { Account } from '#domain/bookings/account';
import type { Day } from '#domain/days/day';
import { formatCents, type Cents } from '#domain/money/cents';
import type { LedgerRow } from '#domain/payments/ledger';
import type { PaymentKind } from '#domain/payments/payment-values';
import type { Booking } from '#api/bookings/bookings';

export interface PaymentState {
  booking: Booking;
  account: Account;
  today: Day;
}

export interface CardsProps extends PaymentState {
  /** Undefined until it is loaded, and a step behind while it is loaded again. */
  ledger: readonly LedgerRow[] | undefined;
  onRecord: (kind: PaymentKind) => void;
}

/** What a payment of this kind would have to be to settle its part; 0 where nothing is open. */
export function expectedCents(kind: PaymentKind, account: Account): Cents {
  const { depositCents, paidCents, guestOpenCents, resortTaxOpenCents, portal } = account;
  const asked = Math.max(0, guestOpenCents) + account.resortTaxAskedCents;
  const expected: Record<PaymentKind, Cents> = {
    DEPOSIT: depositCents - paidCents,
    FINAL: guestOpenCents,
    OTHER: asked,
    EXTRAS: asked,
    PAYOUT: portal?.openCents ?? 0,
    RESORT_TAX: resortTaxOpenCents,
    REFUND: -(portal?.openCents ?? guestOpenCents),
    EXTRAS_REFUND: -guestOpenCents,
    RESORT_TAX_REFUND: -resortTaxOpenCents,
  };
  return Math.max(0, expected[kind]);
}

export function describeDifference(cents: Cents): string | undefined {
  if (cents === 0) return undefined;
  return cents > 0 ? `Überzahlung: +${formatCents(cents)}` : `Unterzahlung: ${formatCents(cents)}`;
}
