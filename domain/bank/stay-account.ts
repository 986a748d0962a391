import type { Accountable } from '../bookings/accountable';
import type { TransferPart } from '../bookings/split-transfer';
import { totalsOf } from '../bookings/totals';
import type { Person } from '../contacts/same-person';
import type { Day } from '../days/day';
import { toEuros, type Cents } from '../money/cents';
import type { BookedParty } from '../stays/booked-stay';
import type { KnownPayment } from './known-transfers';

/** A booking with all that a credit can be recognised by. */
export interface StayAccount {
  booking: Accountable &
    BookedParty & {
      id: string;
      createdAt: string;
      paymentIds: readonly string[];
      resortTaxExemptGuests?: number | null;
    };
  /** Without names once the guest has been erased. */
  guest: Person;
  invoiceNumbers: readonly string[];
  payments: readonly KnownPayment[];
}

/** What one stay gets of a credit. */
export interface Share {
  stay: StayAccount;
  parts: TransferPart[];
  /** What the portal kept, where a payout shows that to be other than expected. */
  commissionCents?: Cents;
}

/** The stay as it will be once the share is recorded. */
export function stayAfter({ stay, parts }: Share, paidOn: Day, today: Day): StayAccount {
  const { booking } = stay;
  const added = parts.map(({ kind, cents }, n) => {
    const id = `${booking.id}/${booking.paymentIds.length + n}`;
    const row = { id, bookingId: booking.id, kind, amount: toEuros(cents), paidOn };
    return { ...row, method: 'BANK_TRANSFER', credit: { id, amount: 0, ordinal: 0 } } as const;
  });
  const payments = [...stay.payments, ...added];
  const totals = totalsOf(booking, [{ totalPrice: booking.servicesTotal ?? 0 }], payments, today);
  const paymentIds = [...booking.paymentIds, ...added.map(({ id }) => id)];
  return { ...stay, payments, booking: { ...booking, ...totals, paymentIds } };
}
