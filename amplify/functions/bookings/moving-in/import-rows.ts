import { isFirm } from '#domain/bookings/booking-values';
import { berlinDay } from '#domain/days/berlin-time';
import { parseInput } from '#domain/input/parse-input';
import {
  importRequestSchema,
  importRowSchema,
  missingDetails,
  type ImportRequest,
  type ImportRow,
} from '#domain/moving-in/import-input';
import { statusOnArrival } from '#domain/offers/guest-status';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../../data/rows';
import { actorOf } from '../../../shared/actors';
import { refreshStaleFeeds } from '../../../shared/calendars/refresh-stale-feeds';
import { addContact, requireContact } from '../../../shared/contacts/add-contact';
import { moveAddress } from '../../../shared/contacts/contact-addresses';
import { idFrom } from '../../../shared/ids';
import type { Operation } from '../../../shared/resolver';
import { loadPublicSettings } from '../../../shared/settings';
import { allRows } from '../../../shared/tables';
import { transact } from '../../../shared/transact';
import type { Transaction } from '../../../shared/transaction';
import { detailsHash, isWaiting, stepId } from './steps';
import { storeImportedStay, type Importer } from './store-imported-stay';

async function contactFor(tx: Transaction, runId: string, row: ImportRow) {
  const { guest, stay } = row;
  const id = row.contactId ?? idFrom('imported-contact', runId, String(row.guestLine));
  if (!row.contactId && !(await tx.get('Contact', id))) {
    // From GEBUCHT, storing the booking leads to whichever status fits it.
    const status = stay ? 'GEBUCHT' : (guest.status ?? 'GAST');
    const contact = await addContact(tx, { ...guest, id, status, source: guest.source ?? 'OTHER' });
    return { contact, madeContact: true, filledFields: [] };
  }
  const contact = await requireContact(tx, id);
  const missing = missingDetails(contact, guest);
  const filledFields = Object.keys(missing);
  if (missing.email) await moveAddress(tx, id, undefined, missing.email);
  if (filledFields.length > 0) {
    tx.put('Contact', { ...contact, ...missing, version: contact.version + 1 });
  }
  return { contact, madeContact: false, filledFields };
}

/** A stay of long ago makes a regular, but ends nobody's enquiry or wait. */
async function settleContactStatus(tx: Transaction, before: Row<'Contact'>, isPast: boolean) {
  const contact = await requireContact(tx, before.id);
  const bookings = await tx.getAll('Booking', contact.bookingIds);
  const waits = isPast && isWaiting(before.status);
  const isRegular = statusOnArrival(contact.status, bookings, berlinDay(tx.now)) === 'STAMMGAST';
  const earned = isRegular ? 'STAMMGAST' : contact.status;
  const status = waits ? before.status : earned;
  if (status !== contact.status)
    tx.put('Contact', { ...contact, status, version: contact.version + 1 });
}

/** One transaction, with ids that follow from the file: a row that arrives twice is stored once. */
async function importRow(tx: Transaction, request: ImportRequest, row: ImportRow, by: Importer) {
  const { runId, fileName, remaining } = request;
  const { stay, line } = row;
  const bookingId = stay && idFrom('imported-booking', runId, String(line));
  if (bookingId && (await tx.get('Booking', bookingId))) return;
  const { contact, madeContact, filledFields } = await contactFor(tx, runId, row);
  if (stay && bookingId) {
    await storeImportedStay(tx, { id: bookingId, contactId: contact.id }, stay, by);
    await settleContactStatus(tx, contact, stay.checkOutDate < berlinDay(tx.now));
  } else if (!madeContact && filledFields.length === 0) return;

  const after = await requireContact(tx, contact.id);
  const run = await tx.get('ImportRun', runId);
  const stepCount = (run?.stepCount ?? 0) + 1;
  tx.put('ImportRun', { id: runId, fileName, stepCount, remaining: Math.max(1, remaining) });
  tx.put('ImportStep', {
    id: stepId(runId, stepCount),
    ...{ contactId: contact.id, madeContact, filledFields, detailsHash: detailsHash(after) },
    ...{ statusBefore: contact.status, statusAfter: after.status },
    ...{ bookingId, checkInDate: stay?.checkInDate, checkOutDate: stay?.checkOutDate },
  });
}

export const importRows: Operation<'importRows'> = async ({ input }, caller) => {
  const request = parseInput(importRequestSchema, input);
  const today = berlinDay(new Date());
  const holdsNights = input.rows.some(
    ({ stay }) => stay && isFirm(stay) && stay.checkOutDate > today,
  );
  const [actor, settings] = await Promise.all([
    actorOf(caller),
    loadPublicSettings(),
    holdsNights && refreshStaleFeeds(),
  ]);
  const importer = { actor, settings, sendsMails: request.sendsMails ?? false };

  const refused = [];
  for (const given of input.rows) {
    try {
      const row = parseInput(importRowSchema, given);
      await transact((tx) => importRow(tx, request, row, importer));
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === 'BUSY') throw error;
      refused.push({ line: given.line, reason: error.message });
    }
  }
  if (request.remaining === 0) {
    await transact(async (tx) => {
      const run = await tx.get('ImportRun', request.runId);
      if (run?.remaining) tx.put('ImportRun', { ...run, remaining: 0 });
    });
  }
  return refused;
};

export const getPastImports: Operation<'getPastImports'> = async () =>
  (await allRows('ImportRun')).sort((a, b) => b.createdAt.localeCompare(a.createdAt));
