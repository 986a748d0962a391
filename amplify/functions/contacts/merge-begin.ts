import { randomUUID } from 'node:crypto';
import { fullName } from '#domain/contacts/full-name';
import { displacedDetails, mergedDetails } from '#domain/contacts/merge-details';
import { addressesOf } from '#domain/contacts/same-person';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import type { Actor } from '../../shared/actors';
import { addCommunication } from '../../shared/contacts/add-communication';
import { requireContact } from '../../shared/contacts/add-contact';
import { passOnAddress } from '../../shared/contacts/contact-addresses';
import type { Transaction } from '../../shared/transaction';

type Contact = Row<'Contact'>;

/** Each address is a row of the one transaction that begins a merge. */
const MOST_ADDRESSES = 20;

/** Half of such a contact's records may still be with the other one. */
export function refuseWhileMerging(contact: Contact): void {
  if (!contact.mergingInto && !contact.mergingFrom) return;
  throw new Refusal(
    'IN_USE',
    `Bei ${fullName(contact)} ist das Zusammenführen noch nicht abgeschlossen. Bitte führen Sie es zuerst zu Ende.`,
  );
}

async function noteMerge(tx: Transaction, kept: Contact, duplicate: Contact, actor: Actor) {
  const displaced = displacedDetails(kept, duplicate);
  const content = [
    `Zusammengeführt mit dem Kontakt ${fullName(duplicate)}.`,
    ...(displaced.length > 0 ? ['Abweichende Angaben:', ...displaced] : []),
  ].join('\n');
  const note = { type: 'NOTE', direction: 'OUTBOUND', subject: 'Zusammengeführt' } as const;
  const values = { ...note, content, id: randomUUID(), contactId: kept.id, createdBy: actor.id };
  await addCommunication(tx, values, 'NONE');
}

/** Joins the details and addresses, so that new mail goes to the kept contact, and marks both. */
export async function beginMerge(tx: Transaction, id: string, duplicateId: string, actor: Actor) {
  const kept = await requireContact(tx, id);
  const isOver = kept.mergedIds?.includes(duplicateId) && !(await tx.get('Contact', duplicateId));
  if (kept.mergingFrom === duplicateId || isOver) return;
  const duplicate = await requireContact(tx, duplicateId);
  [kept, duplicate].forEach(refuseWhileMerging);

  const merged = mergedDetails(kept, duplicate);
  if (addressesOf(merged).length > MOST_ADDRESSES) {
    throw new Refusal('LIMIT', `Ein Kontakt kann höchstens ${MOST_ADDRESSES} Adressen haben.`);
  }
  for (const address of addressesOf(duplicate)) await passOnAddress(tx, address, duplicateId, id);
  tx.put('Contact', {
    ...merged,
    communicationPreference: kept.communicationPreference ?? duplicate.communicationPreference,
    subject: kept.subject ?? duplicate.subject,
    assignedTo: kept.assignedTo ?? duplicate.assignedTo,
    distinctIds: [...new Set([kept, duplicate].flatMap(({ distinctIds }) => distinctIds ?? []))],
    mergedIds: [...(kept.mergedIds ?? []), duplicateId, ...(duplicate.mergedIds ?? [])],
    mergingFrom: duplicateId,
    version: kept.version + 1,
  });
  tx.put('Contact', {
    ...duplicate,
    awaitingReplySince: null,
    mergingInto: id,
    version: duplicate.version + 1,
  });
  await noteMerge(tx, kept, duplicate, actor);
}
