import { useQuery } from '@tanstack/react-query';
import { staff, type Row } from '../client';

export type Mail = Row<'ContactCommunication'>;

export const useMail = (id: string) =>
  useQuery({
    queryKey: ['mail', id],
    queryFn: (): Promise<Mail | null> =>
      staff.find(({ models }) => models.ContactCommunication.get({ id })),
  });

/** Of an attachment, by its position, or else of the original. Valid for five minutes. */
export const fetchMailFileUrl = (id: string, attachment?: number): Promise<string> =>
  staff.call(({ queries }) => queries.getMailFileUrl({ id, attachment }));
