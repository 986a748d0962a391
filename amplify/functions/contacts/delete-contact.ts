import { setTimeout as sleep } from 'node:timers/promises';
import { isInTheBooks, outlivesItsGuest } from '#domain/bookings/outlives-its-guest';
import { addressesOf } from '#domain/contacts/same-person';
import { berlinDay } from '#domain/days/berlin-time';
import { formatStay } from '#domain/days/format-day';
import { Refusal } from '#domain/refusal';
import { stayOf } from '#domain/stays/booked-stay';
import type { Row } from '../../data/rows';
import { withdrawBackup } from '../../shared/backup/backup-run';
import { removeContactRows } from '../../shared/contacts/remove-contact-rows';
import { deleteFiles, listFiles } from '../../shared/files';
import { eraseRequest, requestsOf } from '../../shared/instant/erase-requests';
import { eraseEntries } from '../../shared/outbox/erase-outbox';
import type { Operation } from '../../shared/resolver';
import { removeReview } from '../../shared/reviews/store-review';
import { getRow } from '../../shared/tables';
import { transact } from '../../shared/transact';
import {
  detachedMessagesOf,
  INDEX_POLL_MS,
  INDEX_SETTLES_MS,
  messagesOf,
  outboxOf,
} from './contact-records';
import { eraseAddress, isOthersToo } from './erase-address';
import { stripBookings, stripPassedOnOffers } from './erasure/strip-booking';
import { exportFolderOf } from './export-files';
import { refuseWhileMerging } from './merge-begin';
import { removeMessages } from './remove-messages';
import { reviewsBy } from './reviews-by';

function refuseBookings(bookings: readonly Row<'Booking'>[]): never {
  const stays = bookings.map((booking) => {
    const remedy = isInTheBooks(booking)
      ? 'muss erst vorbei oder storniert sein'
      : 'bitte zuerst löschen';
    return `${formatStay(stayOf(booking))} (${remedy})`;
  });
  throw new Refusal('IN_USE', `Zu diesem Kontakt gibt es noch Buchungen: ${stays.join(', ')}.`);
}

/** From here on no message, booking or read record can be added to the contact. */
function markForDeletion(id: string, deletesCommunications: boolean | null | undefined) {
  return transact(async (tx) => {
    const contact = await tx.get('Contact', id);
    if (!contact) throw new Refusal('NOT_FOUND', 'Kontakt nicht gefunden.');
    refuseWhileMerging(contact);
    const bookings = await tx.getAll('Booking', contact.bookingIds);
    const blocking = bookings.filter((booking) => !outlivesItsGuest(booking, berlinDay(tx.now)));
    if (blocking.length > 0) refuseBookings(blocking);
    return tx.put('Contact', {
      ...contact,
      deletingSince: contact.deletingSince ?? tx.now.toISOString(),
      deletesCommunications: deletesCommunications ?? contact.deletesCommunications,
    });
  });
}

async function clearTimeline({ id, deletingSince, deletesCommunications }: Row<'Contact'>) {
  for (;;) {
    const settled = Date.now() - Date.parse(deletingSince ?? '') > INDEX_SETTLES_MS;
    const ids = (await messagesOf(id)).map((message) => message.id);
    await removeMessages(id, ids, deletesCommunications ? 'delete' : 'detach');
    if (settled || !(await getRow('Contact', id))?.communicationCount) return;
    await sleep(INDEX_POLL_MS);
  }
}

async function deleteByAddress(id: string, email: string) {
  if (await isOthersToo(email, id)) return;
  const detached = (await detachedMessagesOf(email)).map((message) => message.id);
  await removeMessages(null, detached, 'delete');
  await eraseAddress(email);
}

/** The contact goes last, so that after an interruption it is still there to be deleted again. */
export const deleteContact: Operation<'deleteContact'> = async ({ input }) => {
  const marked = await markForDeletion(input.id, input.deleteCommunications);
  await stripBookings(marked.bookingIds);
  await stripPassedOnOffers(marked);
  for (const { id } of await requestsOf(marked.id)) await transact((tx) => eraseRequest(tx, id));
  for (const { id } of await reviewsBy(marked.id)) await transact((tx) => removeReview(tx, id));
  await clearTimeline(marked);
  await eraseEntries(await outboxOf(marked));
  if (marked.deletesCommunications)
    for (const address of addressesOf(marked)) await deleteByAddress(marked.id, address);
  await deleteFiles(await listFiles(exportFolderOf(marked.id)));

  return transact(async (tx) => {
    const contact = await tx.get('Contact', marked.id);
    if (!contact) return marked;
    await removeContactRows(tx, contact);
    await withdrawBackup(tx);
    return contact;
  });
};
