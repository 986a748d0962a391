import { addressesOf } from '#domain/contacts/same-person';
import { normaliseAddress } from '#domain/input/email-address';
import type { Row } from '../../data/rows';
import { listFiles } from '../../shared/files';
import { mailFilesPrefix } from '../../shared/mail/mail-keys';
import { outboxOfContact } from '../../shared/outbox/erase-outbox';
import { queryRows } from '../../shared/tables';

/** After this time an index is taken to hold everything that was written before. */
export const INDEX_SETTLES_MS = 15_000;
export const INDEX_POLL_MS = 250;

/** What `find` gives for any of the contact's addresses. */
export async function byAddresses<Found>(
  contact: Row<'Contact'>,
  find: (address: string) => Promise<Found[]>,
): Promise<Found[]> {
  return (await Promise.all(addressesOf(contact).map(find))).flat();
}

/** Also under its former ids: the index may have hidden the newest entry from a merge. */
export const outboxOf = async ({ id, mergedIds }: Row<'Contact'>) =>
  (await Promise.all([id, ...(mergedIds ?? [])].map(outboxOfContact))).flat();

export const messagesOf = (contactId: string) =>
  queryRows('ContactCommunication', { index: 'byContact', key: ['contactId', contactId] });

/** What a contact's kept messages are found by. Without an address, its id holds them together. */
export const ownerOf = ({ id, email }: Row<'Contact'>): string =>
  email ? normaliseAddress(email) : `contact:${id}`;

/** Those that were kept when a contact with this address was deleted, or that never had one. */
export async function detachedMessagesOf(email: string | null | undefined) {
  if (!email) return [];
  const key = ['ownerAddress', normaliseAddress(email)] as const;
  return queryRows('ContactCommunication', { index: 'byOwnerAddress', key: [...key] });
}

export async function spamFrom(email: string | null | undefined) {
  if (!email) return [];
  const key = ['senderEmail', normaliseAddress(email)] as const;
  return queryRows('SpamCommunication', { index: 'bySender', key: [...key] });
}

export async function filesOfMail(mail: Row<'ContactCommunication' | 'SpamCommunication'>) {
  return mail.s3Key || mail.hasAttachments ? listFiles(mailFilesPrefix(mail.id)) : [];
}
