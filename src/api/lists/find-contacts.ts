import { keepPreviousData, skipToken, useQuery, useQueryClient } from '@tanstack/react-query';
import { isEmailAddress } from '#domain/input/email-address';
import { staff } from '../client';
import { useList } from './use-list';

interface ContactChoice {
  search: string;
  filter: string[];
  limit: number;
}

export const CONTACT_LIST = 'contacts';
const COUNT_KEY = ['contact-count'];

const findContacts = (choice: ContactChoice & { glance?: boolean }) =>
  staff.call((client) => client.queries.findContacts(choice));

export type ListedContact = Awaited<ReturnType<typeof findContacts>>['rows'][number];

export function useContactList(choice: ContactChoice) {
  const queries = useQueryClient();
  return useList(CONTACT_LIST, choice, async (asked) => {
    const found = await findContacts(asked);
    if (found.totals) queries.setQueryData(COUNT_KEY, found.totals.all);
    return found;
  });
}

/** As the list last said it: a badge is not worth reading every contact. */
export const useKnownContactCount = () =>
  useQuery<number>({ queryKey: COUNT_KEY, queryFn: skipToken }).data;

/** Among all statuses. Without a search, the contacts that changed last. */
export const useContactSearch = (search: string, limit: number) =>
  useQuery({
    queryKey: ['contact-search', search, limit],
    queryFn: () => findContacts({ search, limit, filter: ['all'], glance: !search }),
    placeholderData: keepPreviousData,
  });

/** Null where nobody has it. Half an address is not asked for. */
export const useContactByAddress = (address: string) =>
  useQuery({
    queryKey: ['contact-by-address', address],
    queryFn: isEmailAddress(address)
      ? () => staff.find((client) => client.queries.getContactByAddress({ address }))
      : skipToken,
  });
