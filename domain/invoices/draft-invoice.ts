import { accountOf, isCalledOff } from '../bookings/account';
import { stayOf } from '../stays/booked-stay';
import { later, type Day } from '../days/day';
import { sum } from '../money/cents';
import { bookingNumber, paymentReference } from '../payments/girocode';
import { signedCents, type LedgerRow } from '../payments/ledger';
import { PAYMENT_KIND_LABELS } from '../payments/payment-values';
import { hasBankAccount, type BankAccount } from '../settings/bank-account';
import type { PublicSettings } from '../settings/public-settings';
import type {
  InvoiceContent,
  ReceivedPayment,
  Recipient,
  TransferRequest,
} from './invoice-content';
import {
  cancellationFeeLine,
  stayLines,
  type InvoicedBooking,
  type InvoicedService,
} from './invoice-lines';
import { taxModeOn, type Invoicing } from './invoicing-setting';
import { taxTotals } from './vat';

export interface InvoiceSources {
  booking: InvoicedBooking;
  services: readonly InvoicedService[];
  payments: readonly LedgerRow[];
  recipient: Recipient;
  hosts: PublicSettings['hosts'];
  invoicing: Invoicing;
  bank: BankAccount;
  today: Day;
}

function receivedPayments(ledger: readonly LedgerRow[]): ReceivedPayment[] {
  return ledger
    .filter(({ voidedAt }) => !voidedAt)
    .sort((a, b) => a.paidOn.localeCompare(b.paidOn))
    .map((row) => ({
      label: PAYMENT_KIND_LABELS[row.kind],
      paidOn: row.paidOn,
      cents: signedCents(row),
    }));
}

function transferFor(
  { booking, bank, today }: InvoiceSources,
  openCents: number,
): TransferRequest | undefined {
  const account = accountOf(booking, today);
  const paidOnArrival = today <= booking.checkInDate ? Math.max(0, account.resortTaxOpenCents) : 0;
  const cents = openCents - paidOnArrival;
  if (cents <= 0) return undefined;
  return {
    cents,
    dueOn: isCalledOff(booking) ? today : later(account.balanceDueOn, today),
    deposit:
      account.due?.kind === 'DEPOSIT'
        ? { cents: account.due.cents, dueOn: account.due.on }
        : undefined,
    reference: paymentReference(booking),
    bank: hasBankAccount(bank) ? bank : undefined,
  };
}

/** The document for a booking as it stands: its invoice, or where nobody comes, that of its fee. */
export function draftInvoice(sources: InvoiceSources): InvoiceContent {
  const { booking, hosts, invoicing, today } = sources;
  const isFee = isCalledOff(booking);
  const { owedCents, resortTaxCents } = accountOf(booking, today);
  const lines = isFee
    ? [cancellationFeeLine(booking, owedCents)]
    : stayLines(booking, sources.services, invoicing);
  const totalCents = sum(lines.map((line) => line.totalCents));
  const payments = receivedPayments(sources.payments);
  const openCents = totalCents + resortTaxCents - sum(payments.map(({ cents }) => cents));
  const { names, street, postalCode, city, email, phone, vatId } = hosts;
  return {
    kind: isFee ? 'CANCELLATION_FEE' : 'INVOICE',
    issuedOn: today,
    issuer: {
      names,
      street,
      postalCode,
      city,
      email,
      phone,
      vatId,
      taxNumber: invoicing.taxNumber,
    },
    recipient: sources.recipient,
    bookingNumber: bookingNumber(booking.id),
    stay: stayOf(booking),
    guests: booking.numberOfGuests,
    taxMode: taxModeOn(booking.checkOutDate, invoicing) ?? 'SMALL_BUSINESS',
    lines,
    taxes: taxTotals(lines),
    totalCents,
    resortTaxCents,
    payments,
    openCents,
    transfer: transferFor(sources, openCents),
    closingNote: invoicing.closingNote,
  };
}
