import type { Actor } from '../../shared/actors';
import { openBooking } from '../../shared/bookings/booking-file';
import { storeBooking } from '../../shared/bookings/store-booking';
import { requireContact } from '../../shared/contacts/add-contact';
import { bookingBasis } from '../../shared/outbox/booking-basis';
import { outboxOfContact } from '../../shared/outbox/erase-outbox';
import { readLetter, writeLetter } from '../../shared/outbox/outbox-letter';
import { getRow } from '../../shared/tables';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { repoint, type Merge } from './merge-rows';

/** Two rows each, in the booking's transaction. */
const MOST_LETTERS = 30;

/** The guest's link works only while its record and the booking name the same contact. */
export const UNDER_BOOKING_ID = ['GuestRecord', 'Review', 'BookingRequest'] as const;

/** A letter's basis names the guest, so one that is still true would no longer go out. */
async function keepingLettersTrue(
  tx: Transaction,
  bookingId: string,
  ids: readonly string[],
  change: () => Promise<void>,
): Promise<void> {
  const stillTrue = [];
  for (const id of ids) {
    const letter = await readLetter(tx, id);
    if (letter?.kind !== 'MAIL') continue;
    const basis = await bookingBasis(tx, bookingId, letter.automatic);
    if (basis === letter.basis) stillTrue.push({ id, letter });
  }
  await change();
  for (const { id, letter } of stillTrue) {
    const basis = await bookingBasis(tx, bookingId, letter.automatic);
    await writeLetter(tx, id, { ...letter, basis });
  }
}

async function moveBooking(tx: Transaction, merge: Merge, id: string, actor: Actor) {
  const duplicate = await tx.get('Contact', merge.from);
  if (!duplicate?.bookingIds.includes(id)) return;
  const kept = await requireContact(tx, merge.to);
  const before = await tx.get('Booking', id);
  const isTheirs = before?.contactId === merge.from;
  if (isTheirs) {
    const booking = { ...before, contactId: merge.to, version: before.version + 1 };
    const summary = 'Kontakte zusammengeführt';
    if (before.deletingSince) tx.put('Booking', booking);
    else
      await storeBooking(tx, before, { ...(await openBooking(tx, id)), booking }, actor, summary);
    await repoint(tx, merge, id, UNDER_BOOKING_ID);
  }
  // From the contacts as they were: an old stay must not end an enquiry or a place on the waiting list.
  const bookingIds = [...new Set([...kept.bookingIds, ...(isTheirs ? [id] : [])])];
  tx.put('Contact', { ...kept, bookingIds });
  tx.put('Contact', { ...duplicate, bookingIds: duplicate.bookingIds.filter((own) => own !== id) });
}

/** Each booking moves in one step with its link, its review and the mails that wait for it. */
export async function moveBookings(merge: Merge, actor: Actor): Promise<void> {
  const unsent = (await outboxOfContact(merge.from)).filter(({ canResend }) => canResend);
  for (const id of (await getRow('Contact', merge.from))?.bookingIds ?? []) {
    const own = unsent.filter(({ bookingId }) => bookingId === id).slice(-MOST_LETTERS);
    const letterIds = own.map((entry) => entry.id);
    await transact(async (tx) => {
      await keepingLettersTrue(tx, id, letterIds, () => moveBooking(tx, merge, id, actor));
      for (const letterId of letterIds) await repoint(tx, merge, letterId, ['OutboxEntry']);
    });
  }
}
