import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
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

async function countPendingSpam(): Promise<number> {
  const pending = await staff.all(({ models }, page) =>
    models.SpamCommunication.spamByReview(
      { reviewStatus: 'PENDING' },
      { ...page, selectionSet: ['id'] },
    ),
  );
  return pending.length;
}

export const usePendingSpamCount = () =>
  useQuery({ queryKey: ['pending-spam'], queryFn: countPendingSpam, refetchInterval: 60_000 });
