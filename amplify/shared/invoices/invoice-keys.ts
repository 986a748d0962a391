import { PREFIXES } from '../../storage/prefixes';

export const INVOICE_FILES = `${PREFIXES.admin}invoices/`;

export const invoiceFolder = (bookingId: string): string => `${INVOICE_FILES}${bookingId}/`;

/** Previews and archives, which the bucket removes by itself. */
export const PASSING_INVOICE_FILES = `${PREFIXES.uploads}invoices/`;
