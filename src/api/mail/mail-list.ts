import { subWeeks } from 'date-fns';
import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import type { Direction } from '#domain/contacts/contact-values';
import { searchable } from '#domain/mail/stored-mail';
import { ALL, staff } from '../client';

const PAGE_SIZE = 50;
const SEARCH_STRIDE = 1000;
const MAX_SEARCH_WORDS = 6;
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

export type MailRow = Awaited<ReturnType<typeof fetchStride>>['data'][number];

export interface MailQuery {
  search: string;
  direction: Direction | 'ALL';
}

function fetchStride({ search, direction }: MailQuery, nextToken: string | undefined) {
  const words = searchable(search).split(' ').filter(Boolean).slice(0, MAX_SEARCH_WORDS);
  const options = {
    nextToken,
    limit: words.length ? SEARCH_STRIDE : PAGE_SIZE,
    filter: words.length
      ? { and: words.map((word) => ({ searchText: { contains: word } })) }
      : undefined,
    sortDirection: 'DESC',
    selectionSet: COLUMNS,
  } as const;
  return staff.page(({ models: { ContactCommunication } }) =>
    direction === 'ALL'
      ? ContactCommunication.mailsByCreation({ mailboxKey: ALL }, options)
      : ContactCommunication.communicationsByType(
          { type: direction === 'INBOUND' ? 'EMAIL_RECEIVED' : 'EMAIL_SENT' },
          options,
        ),
  );
}

/** The limit applies before the filter, so a search reads on until it has found a page's worth. */
async function fetchPage(query: MailQuery, from: string | undefined, signal: AbortSignal) {
  const mails: MailRow[] = [];
  let nextToken = from;
  do {
    const stride = await fetchStride(query, nextToken);
    mails.push(...stride.data);
    nextToken = stride.nextToken ?? undefined;
  } while (nextToken && mails.length < PAGE_SIZE && !signal.aborted);
  return { mails, nextToken };
}

/** Newest first, from an index: the first page costs the same however many mails there are. */
export const useMailList = (query: MailQuery) =>
  useInfiniteQuery({
    queryKey: ['mails', query],
    queryFn: ({ pageParam, signal }) => fetchPage(query, pageParam, signal),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextToken }) => nextToken,
    select: ({ pages }) => pages.flatMap(({ mails }) => mails),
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
