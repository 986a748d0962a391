import { useQuery } from '@tanstack/react-query';
import { staff, type Row } from '../client';

export type Contact = Row<'Contact'>;
export type Communication = Row<'ContactCommunication'>;

const REFRESH_MS = 30_000;

export const getContact = (id: string): Promise<Contact | null> =>
  staff.find((client) => client.models.Contact.get({ id }));

export const useContact = (id: string) =>
  useQuery({
    queryKey: ['contact', id],
    queryFn: () => getContact(id),
    refetchInterval: REFRESH_MS,
  });

export const useCommunications = (contactId: string) =>
  useQuery({
    queryKey: ['communications', contactId],
    queryFn: (): Promise<Communication[]> =>
      staff.all((client, page) =>
        client.models.ContactCommunication.communicationsByContact({ contactId }, page),
      ),
    refetchInterval: REFRESH_MS,
  });
