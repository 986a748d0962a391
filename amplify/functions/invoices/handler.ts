import { resolver, type ResolverEvent } from '../../shared/resolver';
import { scheduled } from '../../shared/restore-mark';
import { deleteOwnerlessReceipts, getReceiptFile, requestReceiptUpload } from './expenses/receipts';
import { deleteExpense, saveExpense } from './expenses/write-expense';
import { getInvoiceFile } from './get-invoice-file';
import { issueInvoice } from './issue-invoice';
import { sendInvoice } from './send-invoice';

const resolve = resolver({
  issueInvoice,
  getInvoiceFile,
  sendInvoice,
  saveExpense,
  deleteExpense,
  requestReceiptUpload,
  getReceiptFile,
});

/** The schedule's event names no field. */
export const handler = (event: ResolverEvent | object | null) =>
  event && 'fieldName' in event ? resolve(event) : scheduled(deleteOwnerlessReceipts);
