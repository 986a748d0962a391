import { useQuery } from '@tanstack/react-query';
import { COMMUNICATION_TYPE_LABELS } from '#domain/contacts/contact-values';
import { keysOf } from '#domain/keys-of';
import { staff, type Row } from '../client';
import { useWrite } from '../use-write';

export type KeptMessage = Row<'ContactCommunication'>;

/** Mails without a contact are in the mailbox. */
const TYPES = keysOf(COMMUNICATION_TYPE_LABELS).filter((type) => !type.startsWith('EMAIL_'));

async function fetchKeptMessages(): Promise<KeptMessage[][]> {
  const filter = { contactId: { attributeExists: false } };
  const lists = await Promise.all(
    TYPES.map((type) =>
      staff.all((client, page) =>
        client.models.ContactCommunication.communicationsByType({ type }, { ...page, filter }),
      ),
    ),
  );
  const people = new Map<string, KeptMessage[]>();
  for (const message of lists.flat().sort((a, b) => b.createdAt.localeCompare(a.createdAt))) {
    const owner = message.ownerAddress ?? message.id;
    people.set(owner, [...(people.get(owner) ?? []), message]);
  }
  return [...people.values()];
}

/** The enquiries, calls and notes of deleted contacts, by person and the newest first. */
export const useKeptMessages = () =>
  useQuery({ queryKey: ['kept-messages'], queryFn: fetchKeptMessages });

export const exportKeptMessages = (id: string) =>
  staff.call((client) => client.mutations.exportKeptCommunications({ id }));

export const useDeleteKeptMessages = () =>
  useWrite((id: string) =>
    staff.call((client) => client.mutations.deleteKeptCommunications({ id })),
  );
