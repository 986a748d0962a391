import { Readable } from 'node:stream';
import { makeZip } from 'client-zip';
import { yearOf } from '#domain/days/day';
import { receiptFilename, receiptParcels } from '#domain/expenses/receipt-file';
import { invoiceFilename } from '#domain/invoices/issued-invoices';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import { getFile } from '../../shared/files';
import { inBatches } from '../../shared/in-batches';
import { allRows } from '../../shared/tables';
import { receiptKey } from './expenses/receipt-keys';
import { pdfOf } from './invoice-files';
import { yearLists } from './year-lists';

interface Entry {
  name: string;
  load: () => Promise<Uint8Array | string> | string;
}

const LOADED_AT_ONCE = 20;

async function* loaded(entries: readonly Entry[]) {
  for (const batch of inBatches(entries, LOADED_AT_ONCE))
    yield* await Promise.all(batch.map(async ({ name, load }) => ({ name, input: await load() })));
}

async function listsAndInvoices(year: number, expenses: Row<'Expense'>[]): Promise<Entry[]> {
  const allInvoices = await allRows('Invoice');
  const invoices = allInvoices
    .filter(({ issuedOn }) => yearOf(issuedOn) === year)
    .sort((a, b) => a.number.localeCompare(b.number));
  const lists = await yearLists({ year, allInvoices, invoices, expenses });
  return [
    ...Object.entries(lists).map(([name, text]) => ({ name, load: () => text })),
    ...invoices.map((invoice) => ({
      name: `Rechnungen/${invoiceFilename(invoice)}`,
      load: () => pdfOf(invoice),
    })),
  ];
}

/** The year's lists, invoices and receipts as a ZIP. A `part` after the first holds further receipts. */
export async function yearArchive(year: number, part: number): Promise<Readable> {
  // Consistent scans: the archive must hold what was issued or entered a moment ago.
  const expenses = (await allRows('Expense')).filter(({ paidOn }) => yearOf(paidOn) === year);
  const parcel = receiptParcels(expenses)[part - 1];
  if (!parcel && part > 1) throw new Refusal('NOT_FOUND', 'Diesen Teil gibt es nicht.');
  const receipts = (parcel ?? []).map((expense) => ({
    name: `Belege/${receiptFilename(expense)}`,
    load: () => getFile(receiptKey(expense)),
  }));
  const others = part === 1 ? await listsAndInvoices(year, expenses) : [];
  return Readable.from(makeZip(loaded([...others, ...receipts])));
}
