import { readPictureFile } from '../gallery/picture-file';
import { STORED_TYPES } from '../gallery/picture-limits';
import { inLoads } from '../in-loads';
import { inOrderPaid, type Expense } from './expense-values';

const MB = 1024 * 1024;
const PDF_TYPE = 'application/pdf';

export const RECEIPT_LIMIT = {
  bytes: 10 * MB,
  message: 'Ein Beleg darf höchstens 10 MB groß sein.',
};
export const NOT_A_RECEIPT = 'Als Beleg eignet sich ein Foto oder eine PDF-Datei.';

/** As many receipts as are packed well within the 30 seconds of a request. */
const PARCEL_BYTES = 200 * MB;

/** By its start, before which readers allow up to a kilobyte. */
export const isPdf = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, 1024)).includes('%PDF-');

/** By its content; a photo without its metadata. Undefined for anything else. */
export function readReceipt(bytes: Uint8Array): { type: string; bytes: Uint8Array } | undefined {
  return readPictureFile(bytes) ?? (isPdf(bytes) ? { type: PDF_TYPE, bytes } : undefined);
}

const EXTENSIONS: Record<string, string> = { ...STORED_TYPES, [PDF_TYPE]: 'pdf' };

/** Sorts by date in a folder, and differs between two receipts of one day and shop. */
export function receiptFilename({ id, paidOn, description, receiptType }: Expense): string {
  const words =
    [...description]
      .slice(0, 50)
      .join('')
      .match(/[\p{L}\d]+/gu) ?? [];
  return `${[paidOn, ...words, id.slice(0, 8)].join('_')}.${EXTENSIONS[receiptType ?? ''] ?? 'bin'}`;
}

/** The expenses with a receipt, by the download that holds it. Nearly every year has one. */
export const receiptParcels = <T extends Expense>(expenses: readonly T[]): T[][] =>
  inLoads(
    inOrderPaid(expenses).filter(({ receiptId }) => receiptId),
    ({ receiptBytes }) => receiptBytes ?? 0,
    { bytes: PARCEL_BYTES },
  );
