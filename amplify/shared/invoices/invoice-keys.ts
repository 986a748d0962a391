import { yearOf, type Day } from '#domain/days/day';
import { PREFIXES } from '../../storage/prefixes';

export const INVOICE_FILES = `${PREFIXES.admin}invoices/`;

export const invoiceFolder = (bookingId: string): string => `${INVOICE_FILES}${bookingId}/`;

/** Previews and archives, which the bucket removes by itself. They name guests, so any erasure takes them all. */
export const PASSING_INVOICE_FILES = `${PREFIXES.uploads}invoices/`;

/** The id of the `Counter` that numbers a year's invoices. */
export const invoiceCounter = (year: number): string => `invoices/${year}`;

/** The id of the `Claim` by which the hosts keep their expired invoices until next year. */
export const invoicesKept = (today: Day): string => `invoices-kept/${yearOf(today)}`;
