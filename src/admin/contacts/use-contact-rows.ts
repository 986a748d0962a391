import { useMemo } from 'react';
import { searchTextOf } from '#domain/contacts/contact-search';
import { unreadCount } from '#domain/contacts/unread';
import { useContactList, type ListedContact } from '#api/contacts/contact-list';
import { useReadCounts } from '#api/contacts/read-state';
import { useSession } from '#kit';

export type ContactRow = ListedContact & { unread: number; searchText: string };

/** All contacts with this user's unread counts: unread first, then the latest change. */
export function useContactRows() {
  const { data: contacts, error, isFetching, refetch } = useContactList();
  const readCounts = useReadCounts(useSession().userId);
  const { data: counts, isPending } = readCounts;

  const data = useMemo(() => {
    if (isPending) return undefined;
    return contacts
      ?.map((contact) => ({
        ...contact,
        unread: unreadCount(contact.incomingCount, counts?.get(contact.id)),
        searchText: searchTextOf(contact),
      }))
      .sort(
        (a, b) =>
          Math.sign(b.unread) - Math.sign(a.unread) ||
          Date.parse(b.updatedAt) - Date.parse(a.updatedAt),
      );
  }, [contacts, counts, isPending]);

  return { rows: { data, error, isFetching, refetch }, readCounts };
}
