import { resolver } from '../../shared/resolver';
import { settleExpiredInvoices } from './expired-invoices';

export const handler = resolver({ settleExpiredInvoices });
