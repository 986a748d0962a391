import { PREFIXES } from '../../storage/prefixes';

export const INVOICE_FILES = `${PREFIXES.admin}invoices/`;

export const invoiceFolder = (bookingId: string): string => `${INVOICE_FILES}${bookingId}/`;
