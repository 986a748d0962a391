import { useMutation, useQueryClient } from '@tanstack/react-query';

/**
 * A write in the back office. Nearly every one touches several screens (a booking changes its
 * contact, the calendar and "Heute"), so whatever is on screen is fetched again, after a refusal too.
 */
export function useWrite<Input, Result>(write: (input: Input) => Promise<Result>) {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: write,
    onSuccess: () => queries.invalidateQueries(),
    onError: () => void queries.invalidateQueries(),
  });
}
