import { useQuery } from '@tanstack/react-query';
import type { OccupancyEntry } from '#domain/availability/occupancy';
import type { ImportedStay } from '#domain/calendars/imported-stay';
import { issuesOf, type StayIssue } from '#domain/calendars/stay-issues';
import { addYears, type Day } from '#domain/days/day';
import { LIMITS } from '#domain/limits';
import { fetchOccupiedPeriods } from '../availability/occupied-periods';
import { ALL, staff } from '../client';
import { useWrite } from '../use-write';

function fetchStaysSince(departure: Day): Promise<ImportedStay[]> {
  const range = { listKey: ALL, checkOutDate: { ge: departure } };
  return staff.all((client, page) =>
    client.models.ImportedStay.importedStaysByDeparture(range, page),
  );
}

/** All that a stay can clash with or have been moved from. */
function fetchSurroundings(today: Day): Promise<OccupancyEntry[]> {
  return fetchOccupiedPeriods(today, addYears(today, LIMITS.arrivalYearsAhead + 1));
}

const mayHaveIssue = ({ conflictsWith, bookingId }: ImportedStay) =>
  conflictsWith.length > 0 || Boolean(bookingId);

async function fetchIssues(stays: readonly ImportedStay[], today: Day): Promise<StayIssue[]> {
  const candidates = stays.filter((stay) => stay.checkOutDate > today && mayHaveIssue(stay));
  if (candidates.length === 0) return [];
  const entries = await fetchSurroundings(today);
  return candidates.flatMap((stay) => issuesOf(stay, entries));
}

/** By departure, with what the hosts have to put right about them. */
export function useImportedStays(since: Day, today: Day) {
  return useQuery({
    queryKey: ['imported-stays', since, today],
    refetchInterval: 120_000,
    async queryFn() {
      const stays = await fetchStaysSince(since);
      return { stays, issues: await fetchIssues(stays, today) };
    },
  });
}

export function useImportedStay(id: string, today: Day) {
  return useQuery({
    queryKey: ['imported-stay', id, today],
    async queryFn() {
      const stay = await staff.find((client) => client.models.ImportedStay.get({ id }));
      return stay && { stay, issues: await fetchIssues([stay], today) };
    },
  });
}

export const useDismissStayConflict = () =>
  useWrite((id: string) =>
    staff.call((client) => client.mutations.dismissStayConflict({ input: { id } })),
  );
