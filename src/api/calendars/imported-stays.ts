import { useQuery } from '@tanstack/react-query';
import type { ImportedStay } from '#domain/calendars/imported-stay';
import {
  issuesOf,
  mayHaveIssue,
  surroundingsOf,
  type StayIssue,
} from '#domain/calendars/stay-issues';
import type { Day } from '#domain/days/day';
import { fetchOccupiedPeriods } from '../availability/occupied-periods';
import { ALL, staff, type InputOf } from '../client';
import { useWrite } from '../use-write';

function fetchStaysSince(departure: Day): Promise<ImportedStay[]> {
  const range = { listKey: ALL, checkOutDate: { ge: departure } };
  return staff.all((client, page) =>
    client.models.ImportedStay.importedStaysByDeparture(range, page),
  );
}

/** Those that may have an issue, past ones too. */
function fetchWatchedStays(): Promise<ImportedStay[]> {
  return staff.all((client, page) =>
    client.models.ImportedStay.watchedImportedStays({ watchKey: ALL }, page),
  );
}

async function fetchIssues(stays: readonly ImportedStay[], today: Day): Promise<StayIssue[]> {
  const candidates = stays.filter(mayHaveIssue);
  if (candidates.length === 0) return [];
  const entries = await fetchOccupiedPeriods(...surroundingsOf(candidates, today));
  return candidates.flatMap((stay) => issuesOf(stay, entries));
}

/** By departure, with what the hosts have to put right about them. */
export function useImportedStays(since: Day, today: Day) {
  return useQuery({
    queryKey: ['imported-stays', since, today],
    refetchInterval: 120_000,
    async queryFn() {
      const [stays, watched] = await Promise.all([fetchStaysSince(since), fetchWatchedStays()]);
      // A coming stay that an earlier release stored is not in the index of watched ones.
      const coming = stays.filter(({ checkOutDate }) => checkOutDate > today);
      const past = watched.filter(({ checkOutDate }) => checkOutDate <= today);
      return { stays, issues: await fetchIssues([...past, ...coming], today) };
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
  useWrite((input: InputOf<'dismissStayConflict'>) =>
    staff.call((client) => client.mutations.dismissStayConflict({ input })),
  );
