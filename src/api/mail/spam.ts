import { queryOptions, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import type { ReviewStatus } from '#domain/mail/mail-values';
import { staff, type InputOf, type Row } from '../client';
import { useWrite } from '../use-write';

export type Spam = Row<'SpamCommunication'>;

export const useSpam = (reviewStatus: ReviewStatus) =>
  useInfiniteQuery({
    queryKey: ['spam', reviewStatus],
    queryFn: ({ pageParam: nextToken }) =>
      staff.page(({ models }) =>
        models.SpamCommunication.spamByReview(
          { reviewStatus },
          { nextToken, limit: 20, sortDirection: 'DESC' },
        ),
      ),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextToken }) => nextToken,
    select: ({ pages }): Spam[] => pages.flatMap(({ data }) => data),
    refetchInterval: 60_000,
  });

export const useReviewSpam = () =>
  useWrite((input: InputOf<'updateSpamCommunication'>) =>
    staff.call(({ mutations }) => mutations.updateSpamCommunication({ input })),
  );

export const useDeleteSpam = () =>
  useWrite((id: string) =>
    staff.call(({ mutations }) => mutations.deleteSpamCommunication({ input: { id } })),
  );

const pendingSpam = queryOptions({
  queryKey: ['pending-spam'],
  queryFn: () =>
    staff.all((client, page) =>
      client.models.SpamCommunication.spamByReview(
        { reviewStatus: 'PENDING' },
        { ...page, sortDirection: 'DESC', selectionSet: ['id', 'emailFrom', 'subject'] },
      ),
    ),
  refetchInterval: 60_000,
});

/** The newest first. */
export const usePendingSpam = () => useQuery(pendingSpam);

export const usePendingSpamCount = () =>
  useQuery({ ...pendingSpam, select: (entries) => entries.length });
