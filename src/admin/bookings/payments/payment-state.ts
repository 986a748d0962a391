import type { Account } from '#domain/bookings/account';
import type { Day } from '#domain/days/day';
import { formatCents, type Cents } from '#domain/money/cents';
import type { PaymentKind } from '#domain/payments/payment-values';
import type { Booking } from '#api/bookings/bookings';

export interface PaymentState {
  booking: Booking;
  account: Account;
  today: Day;
}

/** What a payment of this kind would have to be to settle its part; 0 where nothing is open. */
export function expectedCents(kind: PaymentKind, account: Account): Cents {
  const { depositCents, paidCents, openCents, resortTaxOpenCents } = account;
  const expected: Record<PaymentKind, Cents> = {
    DEPOSIT: depositCents - paidCents,
    FINAL: openCents,
    OTHER: openCents,
    RESORT_TAX: resortTaxOpenCents,
    REFUND: -openCents,
    RESORT_TAX_REFUND: -resortTaxOpenCents,
  };
  return Math.max(0, expected[kind]);
}

export function describeDifference(cents: Cents): string | undefined {
  if (cents === 0) return undefined;
  return cents > 0 ? `Überzahlung: +${formatCents(cents)}` : `Unterzahlung: ${formatCents(cents)}`;
}
