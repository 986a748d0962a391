import { bookingEntry } from '#domain/availability/occupancy';
import { ROWS_PER_REQUEST } from '#domain/moving-in/import-input';
import type { Row } from '../../../data/rows';
import { eventIdsOf } from '../../../shared/bookings/event-ids';
import { detachFromContact } from '../../../shared/bookings/follow-contact';
import { moveAddress } from '../../../shared/contacts/contact-addresses';
import { removeContactRows } from '../../../shared/contacts/remove-contact-rows';
import { eraseGuestRecords } from '../../../shared/guest/erase-guest-records';
import { replaceEntry } from '../../../shared/occupancy';
import type { Operation } from '../../../shared/resolver';
import { transact } from '../../../shared/transact';
import type { Transaction } from '../../../shared/transaction';
import { unlinkImportedStay } from '../../../shared/calendars/link-imported-stay';
import { detailsHash, isWaiting, stepId } from './steps';

type Contact = Row<'Contact'>;
type Step = Row<'ImportStep'>;

/** Every edit, payment and extra adds to its history. A link means that its guest may know of it. */
async function isTouched(tx: Transaction, booking: Row<'Booking'>): Promise<boolean> {
  const { id, eventCount, version, invoiceIds } = booking;
  if (eventCount !== 1 || version !== 1 || invoiceIds.length > 0) return true;
  return Boolean((await tx.guard('GuestRecord', id))?.token ?? (await tx.guard('CheckIn', id)));
}

async function removeBooking(tx: Transaction, booking: Row<'Booking'>): Promise<void> {
  const { id, importedStayId } = booking;
  await replaceEntry(tx, id, bookingEntry(booking), undefined);
  await eraseGuestRecords(tx, id);
  if (importedStayId) await unlinkImportedStay(tx, importedStayId, id);
  for (const paymentId of booking.paymentIds) await tx.delete('Payment', paymentId);
  for (const serviceId of booking.serviceIds) await tx.delete('BookingService', serviceId);
  for (const eventId of eventIdsOf(booking)) await tx.delete('BookingEvent', eventId);
  await tx.delete('Booking', id);
  await detachFromContact(tx, booking);
}

/** Mail has gone to the address that the step filled in, or a later stay will need it. */
async function reliesOnDetails(tx: Transaction, contact: Contact, { createdAt }: Step) {
  const bookings = await tx.getAll('Booking', contact.bookingIds);
  const times = [contact.lastContactedAt, ...bookings.map((booking) => booking.createdAt)];
  return times.some((time) => time && time > createdAt);
}

/** Whether the contact is rid of the step. `status` is the one from before its booking went. */
async function revertContact(tx: Transaction, step: Step, status: Contact['status']) {
  const stored = await tx.get('Contact', step.contactId);
  if (!stored || stored.deletingSince) return true;
  // An enquiry by phone, or a place on the waiting list, may be nothing but this status.
  const hasAskedSince = status !== step.statusAfter && isWaiting(status);
  const contact = hasAskedSince ? tx.put('Contact', { ...stored, status }) : stored;
  const isEdited = detailsHash(contact) !== step.detailsHash;
  if (step.madeContact) {
    const { bookingIds, communicationCount, mergingInto } = contact;
    // A guest who stays for another booking's sake does not make this row a kept one.
    if (bookingIds.length > 0) return Boolean(step.bookingId);
    if (isEdited || hasAskedSince || mergingInto || communicationCount) return false;
    await removeContactRows(tx, contact);
    return true;
  }
  const cleared = isEdited || (await reliesOnDetails(tx, contact, step)) ? [] : step.filledFields;
  if (cleared.includes('email')) await moveAddress(tx, contact.id, contact.email, null);
  tx.put('Contact', {
    ...contact,
    ...Object.fromEntries(cleared.map((name) => [name, null])),
    status: status === step.statusAfter ? step.statusBefore : contact.status,
    version: contact.version + 1,
  });
  return cleared.length === step.filledFields.length;
}

/** Whether all that the step did is gone. */
async function undoStep(tx: Transaction, step: Step): Promise<boolean> {
  const status = (await tx.get('Contact', step.contactId))?.status;
  const booking = step.bookingId ? await tx.get('Booking', step.bookingId) : undefined;
  if (booking && (await isTouched(tx, booking))) return false;
  if (booking) await removeBooking(tx, booking);
  return !status || revertContact(tx, step, status);
}

/** The last step first, so that a contact goes after the bookings that joined it. */
function undoLastStep(runId: string) {
  return transact(async (tx) => {
    const run = await tx.get('ImportRun', runId);
    if (!run) return { stepCount: 0, keptCount: 0 };
    const step = await tx.get('ImportStep', stepId(runId, run.stepCount));
    const isKept = step && !(await undoStep(tx, step));
    if (step) await tx.delete('ImportStep', step.id);
    const left = {
      stepCount: run.stepCount - 1,
      keptCount: (run.keptCount ?? 0) + (isKept ? 1 : 0),
    };
    if (left.stepCount > 0) tx.put('ImportRun', { ...run, ...left });
    else await tx.delete('ImportRun', runId);
    return left;
  });
}

export const undoImport: Operation<'undoImport'> = async ({ runId }) => {
  for (let done = 1; ; done++) {
    const left = await undoLastStep(runId);
    if (left.stepCount === 0 || done === ROWS_PER_REQUEST) return left;
  }
};
