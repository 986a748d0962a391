import { strToU8, zipSync } from 'fflate';
import { fullName } from '#domain/contacts/full-name';
import { readContent } from '#domain/invoices/invoice-content';
import { invoiceFilename, standingInvoice } from '#domain/invoices/issued-invoices';
import { invoicesCsv, paymentsCsv, type ReceiptRow } from '#domain/reports/tax-year-csv';
import { ALL, type Row } from '../../data/rows';
import { loadBookedGuests } from '../../shared/bookings/booked-guests';
import { inBatches } from '../../shared/in-batches';
import { allRows, queryRows } from '../../shared/tables';
import { pdfOf } from './invoice-files';

async function receiptsOf(year: number, invoices: Row<'Invoice'>[]): Promise<ReceiptRow[]> {
  const payments = await queryRows('Payment', {
    index: 'byDate',
    key: ['listKey', ALL],
    between: ['paidOn', `${year}-01-01`, `${year}-12-31`],
  });
  const booked = await loadBookedGuests(payments.map(({ bookingId }) => bookingId));

  return payments.map((payment) => {
    const { booking, contact } = booked.get(payment.bookingId) ?? {};
    const invoice = standingInvoice(
      invoices.filter(({ bookingId }) => bookingId === payment.bookingId),
    );
    const guest = contact ? fullName(contact) : invoice?.recipientName;
    return { payment, stay: booking, guest, invoiceNumber: invoice?.number };
  });
}

/** The year's documents, a list of them, and its payments by the day received. */
export async function yearArchive(year: number): Promise<Uint8Array> {
  // A consistent scan: the archive must hold the invoice that was issued a moment ago.
  const all = await allRows('Invoice');
  const invoices = all
    .filter(({ issuedOn }) => issuedOn.startsWith(`${year}-`))
    .sort((a, b) => a.number.localeCompare(b.number));

  const files: Record<string, Uint8Array> = {
    [`Zahlungen_${year}.csv`]: strToU8(paymentsCsv(await receiptsOf(year, all))),
    [`Rechnungen_${year}.csv`]: strToU8(invoicesCsv(invoices.map(readContent))),
  };
  for (const batch of inBatches(invoices, 20)) {
    const pdfs = await Promise.all(
      batch.map(
        async (invoice) =>
          [`Rechnungen/${invoiceFilename(invoice)}`, await pdfOf(invoice)] as const,
      ),
    );
    Object.assign(files, Object.fromEntries(pdfs));
  }
  return zipSync(files, { level: 1 });
}
