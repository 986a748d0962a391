import { accountOf, isCalledOff, type Account } from '../bookings/account';
import { portalName } from '../bookings/booking-values';
import { guestReceipts } from '../bookings/receipts';
import { stayOf } from '../stays/booked-stay';
import { later, type Day } from '../days/day';
import { sum } from '../money/cents';
import { bookingNumber, paymentReference } from '../payments/girocode';
import type { LedgerRow } from '../payments/ledger';
import { hasBankAccount, type BankAccount } from '../settings/bank-account';
import type { PublicSettings } from '../settings/public-settings';
import type { InvoiceContent, Recipient, TransferRequest } from './invoice-content';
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

/** An invoice asks for all that is open on the stay, whenever that is due. */
function transferFor(
  { booking, bank, today }: InvoiceSources,
  account: Account,
): TransferRequest | undefined {
  const stayCents = Math.max(0, account.guestOpenCents);
  const cents = stayCents + account.resortTaxAskedCents;
  if (cents === 0) return undefined;
  const open = account.instalments.filter(({ openCents }) => openCents > 0);
  const deposit = open.find(({ kind }) => kind === 'DEPOSIT');
  const dueOn = account.resortTaxAskedCents > 0 ? booking.checkInDate : open.at(-1)?.dueOn;
  return {
    cents,
    dueOn: later(dueOn ?? today, today),
    deposit:
      deposit && open.length > 1 ? { cents: deposit.openCents, dueOn: deposit.dueOn } : undefined,
    resortTaxCents: account.resortTaxAskedCents,
    reference: paymentReference(booking),
    bank: hasBankAccount(bank) ? bank : undefined,
  };
}

/** The document for a booking as it stands: its invoice, or where nobody comes, that of its fee. */
export function draftInvoice(sources: InvoiceSources): InvoiceContent {
  const { booking, hosts, invoicing, today } = sources;
  const isFee = isCalledOff(booking);
  const account = accountOf(booking, today);
  const { owedCents, resortTaxCents, resortTaxOpenCents, portal } = account;
  const name = portalName(booking);
  const lines = isFee
    ? [cancellationFeeLine(booking, owedCents)]
    : stayLines(booking, sources.services, invoicing);
  const totalCents = sum(lines.map((line) => line.totalCents));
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
    portal: portal && name ? { name, cents: portal.priceCents } : undefined,
    payments: guestReceipts(account, sources.payments),
    openCents: account.guestOpenCents + resortTaxOpenCents,
    resortTaxOpenCents,
    transfer: transferFor(sources, account),
    closingNote: invoicing.closingNote,
  };
}
