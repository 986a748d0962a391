import { resolver } from '../../shared/resolver';
import { getExpiredInvoiceYears, settleExpiredInvoices } from './expired-invoices';

export const handler = resolver({ getExpiredInvoiceYears, settleExpiredInvoices });
