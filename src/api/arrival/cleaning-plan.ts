import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { Turnover } from '#domain/arrival/cleaning-plan';
import { hasCode } from '../api-error';
import { ask } from '../public/ask';
import { retriesOnce } from '../post';

const keyOf = (token: string) => ['cleaning-plan', token];

export const useCleaningPlan = (token: string) =>
  useQuery({
    queryKey: keyOf(token),
    queryFn: (): Promise<Turnover[]> => ask('getCleaningPlan', { token }),
    retry: (failures, error) => retriesOnce(failures, error) && !hasCode(error, 'NOT_FOUND'),
  });

/** Sets the tick of a turnover that has none, and takes back the one that it has. */
export function useTickCleaning(token: string) {
  const queries = useQueryClient();
  const queryKey = keyOf(token);
  return useMutation({
    mutationFn: ({ id, preparation, doneAt }: Turnover) =>
      ask('tickCleaning', { input: { token, id, preparation, isDone: !doneAt } }),
    onSuccess: async (plan) => {
      await queries.cancelQueries({ queryKey });
      queries.setQueryData(queryKey, plan);
    },
    onError: () => queries.invalidateQueries({ queryKey }),
  });
}
