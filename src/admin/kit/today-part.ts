import type { UseQueryResult } from '@tanstack/react-query';
import { createContext, useContext } from 'react';
import type { Today, TodayParts } from '#api/today/today';

type TodayQuery = Pick<UseQueryResult<Today>, 'data' | 'error' | 'isFetching'> & {
  refetch: () => unknown;
};

export const TodayContext = createContext<TodayQuery | undefined>(undefined);

/**
 * One part of "Heute" as a query for `QueryFrame`, with no request of its own. Its `error` is the
 * part's alone, so that an outage is not reported by each of twenty parts.
 */
export function useTodayPart<Name extends keyof TodayParts>(name: Name) {
  const query = useContext(TodayContext);
  if (!query) throw new Error('useTodayPart needs the dashboard around it.');
  const { isFetching, refetch, error: outage } = query;
  const part = query.data?.parts[name] as { data?: TodayParts[Name]; error?: Error } | undefined;
  const error = part?.error ?? null;
  return { day: query.data?.day, data: part?.data, error, outage, isFetching, refetch };
}
