import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '#domain/refusal';
import { actorOf, SYSTEM, type Actor } from '../../shared/actors';
import { requireContact } from '../../shared/contacts/add-contact';
import { removeContactRows } from '../../shared/contacts/remove-contact-rows';
import { deleteFiles, listFiles } from '../../shared/files';
import { inBatches } from '../../shared/in-batches';
import { outboxOfContact } from '../../shared/outbox/erase-outbox';
import type { Operation } from '../../shared/resolver';
import { allRows } from '../../shared/tables';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { INDEX_POLL_MS, INDEX_SETTLES_MS } from './contact-records';
import { exportFolderOf } from './export-files';
import { beginMerge } from './merge-begin';
import { moveBookings, UNDER_BOOKING_ID } from './merge-bookings';
import { moveMessages } from './merge-messages';
import { repoint, type Merge } from './merge-rows';

/** What names the contact but is listed nowhere on it: notices, requests, and stays that passed on. */
async function moveTheRest(merge: Merge): Promise<void> {
  const rows = (await Promise.all(UNDER_BOOKING_ID.map(allRows))).flat();
  const theirs = rows.filter(({ contactId }) => contactId === merge.from);
  for (const id of new Set(theirs.map((row) => row.id))) {
    await transact(async (tx) => {
      // One made just now moves in the next round, together with its link.
      if ((await tx.guard('Booking', id))?.contactId === merge.from) return;
      await repoint(tx, merge, id, UNDER_BOOKING_ID);
    });
  }
  for (const batch of inBatches(await outboxOfContact(merge.from), 50)) {
    await transact((tx) =>
      Promise.all(batch.map(({ id }) => repoint(tx, merge, id, ['OutboxEntry']))),
    );
  }
  await deleteFiles(await listFiles(exportFolderOf(merge.from)));
}

/** Removes the emptied contact. False while it has anything left, which may have just come. */
async function endMerge(tx: Transaction, { from, to }: Merge): Promise<boolean> {
  const duplicate = await tx.get('Contact', from);
  if (!duplicate) return true;
  const isSettled = tx.now.getTime() - Date.parse(duplicate.updatedAt) > INDEX_SETTLES_MS;
  if (duplicate.bookingIds.length > 0 || (duplicate.communicationCount && !isSettled)) return false;
  await removeContactRows(tx, duplicate);
  tx.put('Contact', { ...(await requireContact(tx, to)), mergingFrom: null });
  return true;
}

/** Both contacts stay whole after every step, so a merge can stop anywhere and be taken up again. */
async function finishMerge(merge: Merge, actor: Actor): Promise<void> {
  for (;;) {
    await moveBookings(merge, actor);
    await moveMessages(merge);
    await moveTheRest(merge);
    if (await transact((tx) => endMerge(tx, merge))) return;
    await sleep(INDEX_POLL_MS);
  }
}

export const mergeContacts: Operation<'mergeContacts'> = async ({ input }, caller) => {
  const { id, duplicateId } = input;
  if (id === duplicateId) throw new Refusal('INVALID', 'Bitte wählen Sie einen anderen Kontakt.');
  const actor = await actorOf(caller);
  await transact((tx) => beginMerge(tx, id, duplicateId, actor));
  await finishMerge({ from: duplicateId, to: id }, actor);
  return transact((tx) => requireContact(tx, id));
};

export async function finishInterruptedMerges(): Promise<void> {
  for (const { id, mergingInto } of await allRows('Contact')) {
    if (mergingInto) await finishMerge({ from: id, to: mergingInto }, SYSTEM);
  }
}
