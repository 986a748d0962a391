import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ResultOf } from '#amplify/data/rows';

export type ListTotals = NonNullable<NonNullable<ResultOf<'findContacts'>>['totals']>;

interface Found {
  rows: readonly unknown[];
  totals?: ListTotals | null;
}

/**
 * A list that the server searches and counts. Counting reads every record, so a list that has
 * nothing to show yet takes a glance first, and has no `totals` until the whole answer comes.
 */
export function useList<Choice extends { search: string }, Answer extends Found>(
  name: string,
  choice: Choice,
  find: (choice: Choice & { glance?: boolean }) => Promise<Answer>,
) {
  const queries = useQueryClient();
  return useQuery({
    queryKey: [name, choice],
    async queryFn({ queryKey }) {
      const isFirst = queries.getQueriesData({ queryKey: [name] }).every(([, data]) => !data);
      if (isFirst && !choice.search) {
        const glance = await find({ ...choice, glance: true });
        if (glance.totals) return glance;
        if (glance.rows.length > 0) queries.setQueryData(queryKey, glance);
      }
      return find(choice);
    },
    placeholderData: keepPreviousData,
    refetchInterval: 60_000,
  });
}

/** Undefined while the totals are not known. */
export const countOf = (totals: ListTotals | null | undefined, statuses: readonly string[]) =>
  totals?.byStatus
    .filter(({ status }) => statuses.includes(status))
    .reduce((sum, { count }) => sum + count, 0);
