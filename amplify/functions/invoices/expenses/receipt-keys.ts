import { PREFIXES } from '../../../storage/prefixes';

export const RECEIPT_FILES = `${PREFIXES.admin}receipts/`;

/** The bucket removes what is left here after a day. */
export const RECEIPT_UPLOADS = `${PREFIXES.uploads}receipts/`;

export const receiptKey = (expense: { id: string; receiptId?: string | null }): string =>
  `${RECEIPT_FILES}${expense.id}/${expense.receiptId ?? ''}`;
