import { useQuery } from '@tanstack/react-query';
import { ALL, staff } from '../client';

export const NEW_CONTACT_DAYS = 7;

async function countNewContacts(): Promise<number> {
  const since = new Date(Date.now() - NEW_CONTACT_DAYS * 86_400_000).toISOString();
  const contacts = await staff.all((client, page) =>
    client.models.Contact.contactsByCreation(
      { listKey: ALL, createdAt: { ge: since } },
      { ...page, selectionSet: ['id'] },
    ),
  );
  return contacts.length;
}

export const useNewContactCount = () =>
  useQuery({ queryKey: ['new-contacts'], queryFn: countNewContacts, refetchInterval: 60_000 });
