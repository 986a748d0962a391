import { invoiceFilename, invoiceTitle } from '#domain/invoices/issued-invoices';
import type { Row } from '../../data/rows';
import { downloadAddress, listFiles } from '../../shared/files';
import { getRows } from '../../shared/tables';
import { invoiceFolder } from '../../shared/invoices/invoice-keys';

export interface InvoiceDownload {
  title: string;
  issuedOn: string;
  /** Good for five minutes. */
  url: string;
}

/** A booking's documents for its guest, oldest first. One whose PDF is not stored yet is left out. */
export async function invoiceDownloads({
  id,
  invoiceIds,
}: Row<'Booking'>): Promise<InvoiceDownload[]> {
  if (invoiceIds.length === 0) return [];
  const [invoices, keys] = await Promise.all([
    getRows('Invoice', invoiceIds),
    listFiles(invoiceFolder(id)),
  ]);
  return Promise.all(
    invoices
      .filter(({ s3Key }) => keys.includes(s3Key))
      .map(async (invoice) => ({
        title: invoiceTitle(invoice),
        issuedOn: invoice.issuedOn,
        url: await downloadAddress(invoice.s3Key, invoiceFilename(invoice)),
      })),
  );
}
