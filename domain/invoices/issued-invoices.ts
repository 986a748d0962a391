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

/** No invoice of this product is older. */
const FIRST_YEAR = 2020;

/** The years whose invoices need no longer be kept. */
export function expiredYears(today: Day): number[] {
  const length = Math.max(0, yearOf(today) - RETENTION_YEARS - FIRST_YEAR);
  return Array.from({ length }, (_, index) => FIRST_YEAR + index);
}
