import { isDeepStrictEqual } from 'node:util';
import { berlinDay } from '#domain/days/berlin-time';
import { yearOf } from '#domain/days/day';
import { namedFields, parseInput } from '#domain/input/parse-input';
import { readContent, type InvoiceContent } from '#domain/invoices/invoice-content';
import { envelopeOf, recipientSchema } from '#domain/invoices/invoice-requirements';
import { invoiceNumber, invoiceTitle } from '#domain/invoices/issued-invoices';
import { toCents, toEuros } from '#domain/money/cents';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import { actorOf, type Actor } from '../../shared/actors';
import { openBooking, type BookingFile } from '../../shared/bookings/booking-file';
import { storeBooking } from '../../shared/bookings/store-booking';
import { idForRequest } from '../../shared/ids';
import { invoiceCounter, invoiceFolder } from '../../shared/invoices/invoice-keys';
import { reportFailure } from '../../shared/report-failure';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { composeInvoice, type InvoiceRequest } from './compose-invoice';
import { fileOf, passingFile, PDF, requireInvoice } from './invoice-files';
import { renderInvoice } from './pdf/render-invoice';

/** The counter moves in the same transaction as the invoice, so no number is ever skipped. */
async function storeInvoice(
  tx: Transaction,
  file: BookingFile,
  content: InvoiceContent,
  { id, reversesId }: Pick<Row<'Invoice'>, 'id' | 'reversesId'>,
  actor: Actor,
): Promise<Row<'Invoice'>> {
  const year = yearOf(content.issuedOn);
  const counter = invoiceCounter(year);
  const sequence = ((await tx.get('Counter', counter))?.value ?? 0) + 1;
  tx.put('Counter', { id: counter, value: sequence });

  const number = invoiceNumber(year, sequence);
  const { booking } = file;
  const invoice = tx.put('Invoice', {
    id,
    number,
    reversesId,
    kind: content.kind,
    bookingId: booking.id,
    issuedOn: content.issuedOn,
    recipientName: content.recipient.company ?? content.recipient.name,
    totalAmount: toEuros(content.totalCents),
    resortTaxAmount: toEuros(content.resortTaxCents),
    content: JSON.stringify({ ...content, number }),
    s3Key: `${invoiceFolder(booking.id)}${number}.pdf`,
    createdBy: actor.id,
  });
  const invoiced = { ...file, booking: { ...booking, invoiceIds: [...booking.invoiceIds, id] } };
  await storeBooking(tx, booking, invoiced, actor, `${invoiceTitle(invoice)} ausgestellt`);
  return invoice;
}

function fileOrExcuse(invoice: Row<'Invoice'>) {
  return fileOf(invoice).catch((error: unknown) => {
    reportFailure('Storing an invoice', error);
    throw new Refusal(
      'FAILED',
      `Die ${invoiceTitle(invoice)} ist ausgestellt, ihr PDF ließ sich aber noch nicht speichern. Es entsteht beim nächsten Herunterladen.`,
    );
  });
}

function requireAmount(content: InvoiceContent, expected: number | null | undefined): void {
  if (expected == null || toCents(expected) === content.totalCents + content.resortTaxCents) return;
  throw new Refusal(
    'STALE',
    'Die Buchung wurde inzwischen geändert. Bitte prüfen Sie die Vorschau noch einmal.',
  );
}

/** A repeated request gets the document that it made, unless it now asks for a different one. */
async function issuedBefore(id: string, request: InvoiceRequest): Promise<Row<'Invoice'>> {
  const invoice = await requireInvoice(id);
  const { recipient, totalCents, resortTaxCents } = readContent(invoice);
  const asked = parseInput(recipientSchema, {
    ...recipient,
    ...namedFields(request.recipient ?? {}),
  });
  const isSame =
    isDeepStrictEqual(envelopeOf(asked), envelopeOf(recipient)) &&
    (request.expectedAmount == null ||
      toCents(request.expectedAmount) === totalCents + resortTaxCents);
  if (isSame || request.reversesId) return invoice;
  throw new Refusal(
    'DUPLICATE',
    `Die ${invoiceTitle(invoice)} ist schon mit Ihren ersten Angaben ausgestellt (${envelopeOf(recipient).join(', ')}). Für eine Korrektur stornieren Sie diese und erstellen eine neue.`,
  );
}

export const issueInvoice: Operation<'issueInvoice'> = async ({ input }, caller) => {
  const { bookingId, reversesId, preview } = input;
  const id = idForRequest(`invoice/${bookingId}`, preview ? undefined : input.requestId);

  const draft = await transact(async (tx) => {
    const file = await openBooking(tx, bookingId);
    if (file.booking.invoiceIds.includes(id)) return undefined;
    return { basis: file.booking, content: await composeInvoice(tx, file, input) };
  });
  if (!draft) return fileOrExcuse(await issuedBefore(id, input));
  // Setting the draft also finds what cannot be printed, before a number is used.
  const pdf = await renderInvoice(draft.content);
  if (preview) return passingFile('Entwurf.pdf', pdf, PDF);

  const actor = await actorOf(caller);
  const invoice = await transact(async (tx) => {
    const file = await openBooking(tx, bookingId);
    if (file.booking.invoiceIds.includes(id)) return issuedBefore(id, input);
    // All issues compete for one counter, so a retry does no more work than it must.
    const stillHolds =
      isDeepStrictEqual(file.booking, draft.basis) && draft.content.issuedOn === berlinDay(tx.now);
    const content = stillHolds ? draft.content : await composeInvoice(tx, file, input);
    requireAmount(content, input.expectedAmount);
    return storeInvoice(tx, file, content, { id, reversesId }, actor);
  });
  return fileOrExcuse(invoice);
};
