import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import type { Direction } from '#domain/contacts/contact-values';
import { staff } from '../client';

interface MessageSearch {
  search: string;
  direction?: Direction;
  onlyMails?: boolean;
}

/** The server answers after a while even without a hit, so this reads on until there is one. */
export async function findMessages(
  search: MessageSearch,
  from: string | undefined,
  signal: AbortSignal,
) {
  let until = from;
  for (;;) {
    const { rows, next } = await staff.call((client) =>
      client.queries.findMessages({ ...search, until }),
    );
    until = next ?? undefined;
    if (rows.length > 0 || !until || signal.aborted) return { rows, nextToken: until };
  }
}

export type ListedMessage = Awaited<ReturnType<typeof findMessages>>['rows'][number];

/** A search finds messages by their latest change; people know them by their date. */
export const newestFirst = <Row extends { createdAt: string }>(
  pages: readonly { rows: readonly Row[] }[],
): Row[] =>
  pages.flatMap(({ rows }) => rows).sort((a, b) => b.createdAt.localeCompare(a.createdAt));

export const useMessageSearch = (search: string) =>
  useInfiniteQuery({
    queryKey: ['message-search', search],
    queryFn: ({ pageParam, signal }) => findMessages({ search }, pageParam, signal),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextToken }) => nextToken,
    select: ({ pages }) => newestFirst(pages),
    placeholderData: keepPreviousData,
  });
