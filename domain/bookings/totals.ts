import type { Day } from '../days/day';
import { sum, toCents, toEuros } from '../money/cents';
import {
  latestRow,
  ledgerTotal,
  netPaid,
  netResortTax,
  paymentStatusOf,
  type LedgerRow,
} from '../payments/ledger';
import { resortTax } from '../pricing/resort-tax';
import { accountOf, type Accountable } from './account';
import { partyOf, stayOf, type BookedParty, type BookedStay } from '../stays/booked-stay';

type Totalled = Accountable & BookedStay & BookedParty & { resortTaxExemptGuests?: number | null };

function instalments(ledger: readonly LedgerRow[]) {
  const deposit = latestRow(ledger, 'DEPOSIT');
  const final = latestRow(ledger, 'FINAL');
  return {
    depositPaidAmount: deposit && toEuros(ledgerTotal(ledger, 'DEPOSIT')),
    depositPaidDate: deposit?.paidOn,
    depositPaymentMethod: deposit?.method,
    depositPaymentReference: deposit?.reference,
    depositPaymentNotes: deposit?.notes,
    finalPaidAmount: final && toEuros(ledgerTotal(ledger, 'FINAL')),
    finalPaidDate: final?.paidOn,
    finalPaymentMethod: final?.method,
    finalPaymentReference: final?.reference,
    finalPaymentNotes: final?.notes,
  };
}

/** Every field of a booking that follows from its price, its services and its payments. */
export function totalsOf(
  booking: Totalled,
  services: readonly { totalPrice: number }[],
  ledger: readonly LedgerRow[],
  today: Day,
) {
  const exempt = booking.resortTaxExemptGuests ?? 0;
  const tax = resortTax(stayOf(booking), partyOf(booking), booking.terms.resortTax, exempt);
  const sums = {
    ...instalments(ledger),
    servicesTotal: toEuros(sum(services.map(({ totalPrice }) => toCents(totalPrice)))),
    resortTaxAmount: toEuros(tax),
    paidAmount: toEuros(netPaid(ledger)),
    resortTaxPaidAmount: toEuros(netResortTax(ledger)),
  };
  const { totalCents, owedCents, due } = accountOf({ ...booking, ...sums }, today);
  const isPriced = booking.basePrice != null;
  return {
    ...sums,
    totalPrice: isPriced ? toEuros(totalCents) : null,
    paymentStatus: paymentStatusOf(
      ledger,
      isPriced || booking.status === 'CANCELLED' ? owedCents : undefined,
    ),
    nextDueOn: due?.on,
  };
}
