import { bookingEntry } from '#domain/availability/occupancy';
import { addressesOf } from '#domain/contacts/same-person';
import { ROWS_PER_REQUEST } from '#domain/moving-in/import-input';
import type { Row } from '../../../data/rows';
import { eventIdsOf } from '../../../shared/bookings/event-ids';
import { detachFromContact } from '../../../shared/bookings/follow-contact';
import { moveAddress } from '../../../shared/contacts/contact-addresses';
import { eraseGuestRecords } from '../../../shared/guest/erase-guest-records';
import { replaceEntry } from '../../../shared/occupancy';
import type { Operation } from '../../../shared/resolver';
import { transact } from '../../../shared/transact';
import type { Transaction } from '../../../shared/transaction';
import { unlinkImportedStay } from '../../../shared/calendars/link-imported-stay';
import { detailsHash, stepId } from './steps';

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

/** Whether the contact is rid of the step. `status` is the one from before its booking went. */
async function revertContact(tx: Transaction, step: Step, status: string | undefined) {
  const contact = await tx.get('Contact', step.contactId);
  if (!contact || contact.deletingSince) return true;
  const isEdited = detailsHash(contact) !== step.detailsHash;
  if (step.madeContact) {
    const { bookingIds, communicationCount, mergedIds, mergingFrom, mergingInto } = contact;
    // A guest who stays for another booking's sake does not make this row a kept one.
    if (bookingIds.length > 0) return Boolean(step.bookingId);
    const isMerged = Boolean(mergedIds?.length) || Boolean(mergingFrom ?? mergingInto);
    if (isEdited || isMerged || communicationCount) return false;
    for (const address of addressesOf(contact)) await moveAddress(tx, contact.id, address, null);
    await tx.delete('Contact', contact.id);
    return true;
  }
  const cleared = isEdited ? [] : step.filledFields;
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
  return revertContact(tx, step, status);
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
