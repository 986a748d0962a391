import { randomUUID } from 'node:crypto';
import { NoSuchKey } from '@aws-sdk/client-s3';
import { subDays } from 'date-fns';
import {
  NOT_A_RECEIPT,
  readReceipt,
  RECEIPT_LIMIT,
  receiptFilename,
} from '#domain/expenses/receipt-file';
import { Refusal } from '#domain/refusal';
import {
  deleteFiles,
  downloadAddress,
  getFile,
  listFiles,
  putFile,
  uploadAddress,
} from '../../../shared/files';
import type { Operation } from '../../../shared/resolver';
import { allRows, getRow } from '../../../shared/tables';
import { RECEIPT_FILES, RECEIPT_UPLOADS, receiptKey } from './receipt-keys';

export const requestReceiptUpload: Operation<'requestReceiptUpload'> = async ({ size }) => {
  if (size < 1) throw new Refusal('INVALID', 'Diese Datei ist leer.');
  if (size > RECEIPT_LIMIT.bytes) throw new Refusal('LIMIT', RECEIPT_LIMIT.message);
  const receiptId = randomUUID();
  return { receiptId, url: await uploadAddress(RECEIPT_UPLOADS + receiptId, size) };
};

/** Makes an upload the receipt of an expense, and gives the fields that describe it. */
export async function keepReceipt(id: string, receiptId: string) {
  const uploaded = await getFile(RECEIPT_UPLOADS + receiptId).catch((error: unknown) => {
    if (!(error instanceof NoSuchKey)) throw error;
    throw new Refusal(
      'EXPIRED',
      'Der Beleg ist nicht angekommen. Bitte wählen Sie ihn noch einmal.',
    );
  });
  const receipt = readReceipt(uploaded);
  if (!receipt) throw new Refusal('INVALID', NOT_A_RECEIPT);
  await putFile(receiptKey({ id, receiptId }), receipt.bytes, receipt.type);
  return { receiptType: receipt.type, receiptBytes: receipt.bytes.length };
}

export const getReceiptFile: Operation<'getReceiptFile'> = async ({ id }) => {
  const expense = await getRow('Expense', id);
  if (!expense?.receiptId) throw new Refusal('NOT_FOUND', 'Diesen Beleg gibt es nicht mehr.');
  return downloadAddress(receiptKey(expense), receiptFilename(expense));
};

/** A file is written before its record and deleted after it, so an interruption can leave one over. */
export async function deleteOwnerlessReceipts(): Promise<void> {
  const keys = await listFiles(RECEIPT_FILES, subDays(new Date(), 1));
  const owned = new Set((await allRows('Expense')).map(receiptKey));
  await deleteFiles(keys.filter((key) => !owned.has(key)));
}
