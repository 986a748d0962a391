import { useQuery } from '@tanstack/react-query';
import { ALL, staff, type Row } from '../client';

const FIELDS = [
  'id',
  'firstName',
  'lastName',
  'company',
  'email',
  'phone',
  'status',
  'source',
  'communicationPreference',
  'incomingCount',
  'deletingSince',
  'updatedAt',
] as const;

export type ListedContact = Pick<Row<'Contact'>, (typeof FIELDS)[number]>;

const listContacts = (): Promise<ListedContact[]> =>
  staff.all((client, page) =>
    client.models.Contact.contactsByCreation(
      { listKey: ALL },
      { ...page, sortDirection: 'DESC', selectionSet: FIELDS },
    ),
  );

/** Every contact, newest first, with the fields that a list shows and searches. */
export const useContactList = (enabled = true) =>
  useQuery({ queryKey: ['contacts'], queryFn: listContacts, refetchInterval: 60_000, enabled });

/** For an export, which must never hold what a screen saw minutes ago. */
export async function loadAllContacts() {
  const contacts = await staff.all((client, page) =>
    client.models.Contact.contactsByCreation({ listKey: ALL }, page),
  );
  return contacts.filter(({ deletingSince }) => !deletingSince);
}
