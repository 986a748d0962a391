import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import type { TodayParts } from '#amplify/functions/today/parts/all-parts';
import type { Day } from '#domain/days/day';
import { ApiError } from '../api-error';
import { readToday } from './read-today';

export type { TodayParts };

export interface Today {
  /** The server's, for which the parts were chosen. */
  day: Day;
  /** A part that the user may not see is missing. One that failed keeps what it last showed. */
  parts: { [Name in keyof TodayParts]?: { data?: TodayParts[Name]; error?: ApiError } };
}

async function fetchToday(enquiries: number | undefined, earlier?: Today): Promise<Today> {
  const { day, parts } = await readToday(enquiries);
  const entries = parts.map(({ name, json, failure }) => {
    if (json) return [name, { data: JSON.parse(json) as unknown }];
    const { data } = earlier?.parts[name as keyof TodayParts] ?? {};
    return [name, { data, error: new ApiError('FAILED', failure ?? '') }];
  });
  return { day, parts: Object.fromEntries(entries) as Today['parts'] };
}

/** All of "Heute" in one request. */
export function useTodayQuery(enquiries: number | undefined) {
  const client = useQueryClient();
  return useQuery({
    queryKey: ['today', enquiries],
    queryFn: ({ queryKey }) => fetchToday(enquiries, client.getQueryData(queryKey)),
    placeholderData: keepPreviousData,
    refetchInterval: 60_000,
  });
}
