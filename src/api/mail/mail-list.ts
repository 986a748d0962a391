import { subWeeks } from 'date-fns';
import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import type { Direction } from '#domain/contacts/contact-values';
import { ALL, staff } from '../client';
import { findMessages, newestFirst, type ListedMessage } from '../lists/find-messages';

const PAGE_SIZE = 50;
const REFRESH_MS = 60_000;

const COLUMNS = [
  'id',
  'createdAt',
  'direction',
  'subject',
  'senderName',
  'emailFrom',
  'emailTo',
  'contactId',
  'createdContact',
  'hasAttachments',
  'deliveryState',
  'mailProblem',
  'recommendedAction',
  'contact.version',
  'contact.communicationCount',
  'contact.bookingIds',
] as const;

export type MailRow = Omit<ListedMessage, 'type' | 'excerpt' | 'contact'> & {
  contact?: Omit<NonNullable<ListedMessage['contact']>, 'firstName' | 'lastName'> | null;
};

interface MailQuery {
  search: string;
  direction: Direction | 'ALL';
}

async function fetchPage(
  { search, direction }: MailQuery,
  from: string | undefined,
  signal: AbortSignal,
): Promise<{ rows: MailRow[]; nextToken: string | undefined }> {
  if (search) {
    const only = direction === 'ALL' ? undefined : direction;
    return findMessages({ search, direction: only, onlyMails: true }, from, signal);
  }
  const options = {
    nextToken: from,
    limit: PAGE_SIZE,
    sortDirection: 'DESC',
    selectionSet: COLUMNS,
  } as const;
  const { data, nextToken } = await staff.page(({ models: { ContactCommunication } }) =>
    direction === 'ALL'
      ? ContactCommunication.mailsByCreation({ mailboxKey: ALL }, options)
      : ContactCommunication.communicationsByType(
          { type: direction === 'INBOUND' ? 'EMAIL_RECEIVED' : 'EMAIL_SENT' },
          options,
        ),
  );
  return { rows: data, nextToken: nextToken ?? undefined };
}

/** Newest first, from an index: the first page costs the same however many mails there are. */
export const useMailList = (query: MailQuery) =>
  useInfiniteQuery({
    queryKey: ['mails', query],
    queryFn: ({ pageParam, signal }) => fetchPage(query, pageParam, signal),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextToken }) => nextToken,
    select: ({ pages }) => newestFirst(pages),
    placeholderData: keepPreviousData,
    refetchInterval: query.search ? false : REFRESH_MS,
  });

async function countRecentMails(): Promise<number> {
  const createdAt = { ge: subWeeks(new Date(), 1).toISOString() };
  const { data } = await staff.page(({ models }) =>
    models.ContactCommunication.communicationsByType(
      { type: 'EMAIL_RECEIVED', createdAt },
      { limit: 99, selectionSet: ['id'] },
    ),
  );
  return data.length;
}

/** Received in the last seven days, counted up to 99. */
export const useRecentMailCount = () =>
  useQuery({
    queryKey: ['recent-mail-count'],
    queryFn: countRecentMails,
    refetchInterval: REFRESH_MS,
  });
