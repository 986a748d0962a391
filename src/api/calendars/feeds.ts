import { useQuery } from '@tanstack/react-query';
import { staff, type InputOf, type Row } from '../client';
import { useWrite } from '../use-write';

export type CalendarFeed = Row<'CalendarFeed'>;

async function fetchFeeds(): Promise<CalendarFeed[]> {
  const feeds = await staff.all((client, page) => client.models.CalendarFeed.list(page));
  return feeds.sort((a, b) => a.name.localeCompare(b.name, 'de'));
}

/** For admins only. */
export function useCalendarFeeds() {
  return useQuery({ queryKey: ['calendar-feeds'], queryFn: fetchFeeds, refetchInterval: 120_000 });
}

export const useSaveCalendarFeed = () =>
  useWrite((input: InputOf<'saveCalendarFeed'>) =>
    staff.call((client) => client.mutations.saveCalendarFeed({ input })),
  );

export const useDeleteCalendarFeed = () =>
  useWrite((id: string) =>
    staff.call((client) => client.mutations.deleteCalendarFeed({ input: { id } })),
  );

export const useSyncCalendarFeeds = () =>
  useWrite((input: InputOf<'syncCalendarFeeds'>) =>
    staff.call((client) => client.mutations.syncCalendarFeeds({ input })),
  );

export const fetchCalendarFeed = (id: string): Promise<CalendarFeed | null> =>
  staff.find((client) => client.models.CalendarFeed.get({ id }));
