import { randomUUID } from 'node:crypto';
import { newContactSchema } from '#domain/contacts/contact-input';
import { FIRST_NOTE_SUBJECT, writeStayNote } from '#domain/contacts/stay-in-note';
import { parseInput } from '#domain/input/parse-input';
import { addCommunication } from '../../shared/contacts/add-communication';
import { addContact, requireContact } from '../../shared/contacts/add-contact';
import { idForRequest } from '../../shared/ids';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import { markMessages } from './read-records';

export const createContact: Operation<'createContact'> = async ({ input }, { userId = '' }) => {
  const { requestId, ...values } = parseInput(newContactSchema, input);
  const id = idForRequest('contact', requestId);
  const content = writeStayNote(values, values.originalMessage);
  const noteId = content ? randomUUID() : null;

  return transact(async (tx) => {
    const madeBefore = await tx.get('Contact', id);
    if (madeBefore) return madeBefore;
    const added = await addContact(tx, {
      ...values,
      id,
      status: values.status ?? 'NEUKONTAKT',
      source: values.source ?? 'DIRECT',
      awaitingReplySince:
        values.status === 'ANFRAGE' && !input.answered ? tx.now.toISOString() : null,
      originalCommunicationId: values.originalMessage ? noteId : null,
    });
    if (!noteId) return added;

    const { checkInDate, checkOutDate, guestCount, childAges } = values;
    const note = await addCommunication(
      tx,
      {
        id: noteId,
        contactId: id,
        type: 'NOTE',
        direction: 'INBOUND',
        subject: FIRST_NOTE_SUBJECT,
        content,
        ...{ checkInDate, checkOutDate, guestCount, childAges },
        createdBy: userId,
      },
      'NONE',
    );
    const contact = await requireContact(tx, id);
    // It is news to the other host, but not to the one who typed it.
    await markMessages(tx, { userId, contact, read: true }, [note]);
    return contact;
  });
};
