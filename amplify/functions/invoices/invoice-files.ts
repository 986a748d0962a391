import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { PutObjectCommand } from '@aws-sdk/client-s3';
import { readContent } from '#domain/invoices/invoice-content';
import { invoiceFilename } from '#domain/invoices/issued-invoices';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import {
  bucketName,
  downloadAddress,
  getFile,
  listFiles,
  putFile,
  putStream,
  s3,
} from '../../shared/files';
import { PASSING_INVOICE_FILES } from '../../shared/invoices/invoice-keys';
import { getRow } from '../../shared/tables';
import { renderInvoice } from './pdf/render-invoice';

export const PDF = 'application/pdf';
const ALREADY_THERE = ['PreconditionFailed', 'ConditionalRequestConflict'];

export async function requireInvoice(id: string): Promise<Row<'Invoice'>> {
  const invoice = await getRow('Invoice', id);
  if (!invoice) throw new Refusal('NOT_FOUND', 'Rechnung nicht gefunden.');
  return invoice;
}

/** The record is the invoice. Its PDF is made from it when first needed, and never replaced. */
async function storePdfOnce({ s3Key: Key, content }: Row<'Invoice'>): Promise<void> {
  if ((await listFiles(Key)).includes(Key)) return;
  const Body = await renderInvoice(readContent({ content }));
  const put = new PutObjectCommand({
    Bucket: bucketName(),
    Key,
    Body,
    ContentType: PDF,
    IfNoneMatch: '*',
  });
  await s3.send(put).catch((error: Error) => {
    if (!ALREADY_THERE.includes(error.name)) throw error;
  });
}

export async function pdfOf(invoice: Row<'Invoice'>): Promise<Uint8Array> {
  await storePdfOnce(invoice);
  return getFile(invoice.s3Key);
}

export async function fileOf(invoice: Row<'Invoice'>) {
  await storePdfOnce(invoice);
  const filename = invoiceFilename(invoice);
  const url = await downloadAddress(invoice.s3Key, filename);
  return { url, filename, invoiceId: invoice.id, number: invoice.number };
}

export async function passingFile(filename: string, body: Uint8Array | Readable, type: string) {
  const key = `${PASSING_INVOICE_FILES}${randomUUID()}`;
  await (body instanceof Readable ? putStream(key, body, type) : putFile(key, body, type));
  return { filename, url: await downloadAddress(key, filename) };
}
