import { answersEnquiry } from '#domain/contacts/answers-enquiry';
import { entryChangesSchema, isLogged, newEntrySchema } from '#domain/contacts/logged-entry';
import { namedFields, parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import type { Schema } from '../../data/resource';
import { addCommunication } from '../../shared/contacts/add-communication';
import { requireContact } from '../../shared/contacts/add-contact';
import { idForRequest } from '../../shared/ids';
import { requireAdmin, type Caller, type Operation } from '../../shared/resolver';
import { requireVersion, transact } from '../../shared/transact';
import { markMessages } from './read-records';

type Input = Schema['saveContactCommunication']['args']['input'];

function add(input: Input, caller: Caller) {
  requireAdmin(caller);
  const { userId = '' } = caller;
  const { requestId, ...values } = parseInput(newEntrySchema, input);
  const id = idForRequest('communication', requestId);

  return transact(async (tx) => {
    const madeBefore = await tx.get('ContactCommunication', id);
    if (madeBefore) return madeBefore;
    const before = await requireContact(tx, values.contactId);
    const sentAt = values.sentAt ?? tx.now.toISOString();
    const isPersonal = values.type === 'NOTE' && values.isPersonal;
    const direction = (isPersonal ? null : values.direction) ?? 'OUTBOUND';
    const answers = answersEnquiry({ type: values.type, direction, sentAt }, before, tx.now);

    const entry = await addCommunication(
      tx,
      { ...values, id, direction, isPersonal, sentAt, sentBy: userId, createdBy: userId },
      answers ? 'IS_REPLY' : 'NONE',
    );
    if (direction === 'INBOUND') {
      const contact = await requireContact(tx, values.contactId);
      await markMessages(tx, { userId, contact, read: true }, [entry]);
    }
    return entry;
  });
}

function change(id: string, input: Input) {
  const changes = namedFields(parseInput(entryChangesSchema, input));
  return transact(async (tx) => {
    const entry = await tx.get('ContactCommunication', id);
    if (!entry) throw new Refusal('NOT_FOUND', 'Diesen Eintrag gibt es nicht mehr.');
    if (!isLogged(entry.type)) {
      throw new Refusal('INVALID', 'E-Mails und Anfragen lassen sich nicht nachträglich ändern.');
    }
    requireVersion(entry, input.version);
    if (input.updatedAt && input.updatedAt !== entry.updatedAt) {
      throw new Refusal('STALE', 'Dieser Eintrag wurde inzwischen geändert.');
    }
    // The text is now all that says which stay is meant.
    const stay = { checkInDate: null, checkOutDate: null, guestCount: null };
    const version = (entry.version ?? 0) + 1;
    return tx.put('ContactCommunication', { ...entry, ...changes, ...stay, version });
  });
}

export const saveContactCommunication: Operation<'saveContactCommunication'> = async (
  { input },
  caller,
) => (input.id ? change(input.id, input) : add(input, caller));
