import { makeDay, yearOf, type Day } from '../days/day';
import { INVOICE_KIND_LABELS, type InvoiceKind } from './invoice-values';

export interface IssuedInvoice {
  id: string;
  kind: InvoiceKind;
  number: string;
  issuedOn: Day;
  reversesId?: string | null;
}

const RETENTION_YEARS = 8;

/** 2027-0001 */
export const invoiceNumber = (year: number, sequence: number): string =>
  `${year}-${String(sequence).padStart(4, '0')}`;

export const invoiceTitle = ({ kind, number }: Pick<IssuedInvoice, 'kind' | 'number'>): string =>
  `${INVOICE_KIND_LABELS[kind]} ${number}`;

export const invoiceFilename = (invoice: IssuedInvoice): string =>
  `${invoiceTitle(invoice).replace(' ', '_')}.pdf`;

export function isReversed(invoice: IssuedInvoice, all: readonly IssuedInvoice[]): boolean {
  return all.some(({ reversesId }) => reversesId === invoice.id);
}

/** The one document of a booking that counts: not a reversal, and not reversed. */
export function standingInvoice<T extends IssuedInvoice>(all: readonly T[]): T | undefined {
  return all.find((invoice) => invoice.kind !== 'REVERSAL' && !isReversed(invoice, all));
}

export const keptUntil = ({ issuedOn }: IssuedInvoice): Day =>
  makeDay(yearOf(issuedOn) + RETENTION_YEARS, 12, 31);

/**
 * A booking with an invoice cannot be deleted, so it must not block erasing its guest; unless the
 * stay is still to come, since the hosts then need to know who arrives.
 */
export function outlivesItsGuest(
  booking: { invoiceIds: readonly string[]; status: string; checkOutDate: Day },
  today: Day,
): boolean {
  const isOpen = booking.status === 'CONFIRMED' || booking.status === 'PENDING';
  return booking.invoiceIds.length > 0 && !(isOpen && booking.checkOutDate >= today);
}
