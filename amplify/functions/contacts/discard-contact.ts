import { isOnlyItsMail } from '#domain/contacts/only-its-mail';
import { Refusal } from '#domain/refusal';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import { deleteContact } from './delete-contact';

/** Undoes the contact that a mail made. The mail stays. */
export const discardContact: Operation<'discardContact'> = async ({ mailId }, caller) => {
  const { id } = await transact(async (tx) => {
    const mail = await tx.guard('ContactCommunication', mailId);
    const contact = await tx.get('Contact', mail?.contactId ?? '');
    if (!mail || !contact) throw new Refusal('NOT_FOUND', 'Kontakt nicht gefunden.');
    if (!isOnlyItsMail(contact, mail)) {
      throw new Refusal(
        'IN_USE',
        'Zu diesem Kontakt gibt es inzwischen mehr als diese E-Mail. Löschen lässt er sich auf seiner Seite.',
      );
    }
    return tx.put('Contact', { ...contact, deletingSince: tx.now.toISOString() });
  });
  return deleteContact({ input: { id } }, caller);
};
