import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReviewState } from '#domain/reviews/review-values';
import type { InputOf } from '../client';
import { ask } from '../public/ask';

const keyOf = (token: string) => ['guest-review', token];

export const useGuestReview = (token: string) =>
  useQuery({
    queryKey: keyOf(token),
    queryFn: (): Promise<ReviewState> => ask('getGuestReview', { token }),
  });

function useReviewWrite<Input>(token: string, write: (input: Input) => Promise<ReviewState>) {
  const queries = useQueryClient();
  const queryKey = keyOf(token);
  return useMutation({
    mutationFn: write,
    onSuccess: async (state) => {
      await queries.cancelQueries({ queryKey });
      queries.setQueryData(queryKey, state);
    },
  });
}

export const useSaveGuestReview = (token: string) =>
  useReviewWrite(token, (input: Omit<InputOf<'saveGuestReview'>, 'token'>) =>
    ask('saveGuestReview', { input: { ...input, token } }),
  );

export const useWithdrawGuestReview = (token: string) =>
  useReviewWrite<undefined>(token, () => ask('withdrawGuestReview', { token }));
