import { useQuery } from '@tanstack/react-query';
import { staff, type InputOf, type Row } from '../client';
import { useWrite } from '../use-write';

export type Review = Row<'Review'>;

const waitingThenNewest = (a: Review, b: Review) =>
  Number(Boolean(b.listKey)) - Number(Boolean(a.listKey)) || b.writtenAt.localeCompare(a.writtenAt);

export const useReviews = () =>
  useQuery({
    queryKey: ['reviews'],
    queryFn: (): Promise<Review[]> => staff.all(({ models }, page) => models.Review.list(page)),
    select: (reviews) => reviews.toSorted(waitingThenNewest),
  });

export const fetchReview = (id: string): Promise<Review | null> =>
  staff.find(({ models }) => models.Review.get({ id }));

export const useModerateReview = () =>
  useWrite((input: InputOf<'moderateReview'>) =>
    staff.call(({ mutations }) => mutations.moderateReview({ input })),
  );

export const useDeleteReview = () =>
  useWrite((id: string) => staff.call(({ mutations }) => mutations.deleteReview({ id })));
