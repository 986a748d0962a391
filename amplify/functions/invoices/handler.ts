import { resolver } from '../../shared/resolver';
import { getInvoiceFile } from './get-invoice-file';
import { issueInvoice } from './issue-invoice';
import { sendInvoice } from './send-invoice';

export const handler = resolver({ issueInvoice, getInvoiceFile, sendInvoice });
