import { expiredYears } from '#domain/invoices/issued-invoices';
import { invoiceCounter, invoicesKept } from '../../../shared/invoices/invoice-keys';
import { getRow, getRows } from '../../../shared/tables';
import type { Asking } from './asking';

/**
 * The years whose invoices need no longer be kept, unless the hosts keep them this year. A year's
 * counter stands for its invoices, which spares a scan of them all.
 */
export async function expiredInvoices({ today }: Asking) {
  const years = expiredYears(today);
  const [counters, kept] = await Promise.all([
    getRows('Counter', years.map(invoiceCounter)),
    getRow('Claim', invoicesKept(today)),
  ]);
  return kept ? [] : years.filter((year) => counters.some(({ id }) => id === invoiceCounter(year)));
}
