import { useQuery } from '@tanstack/react-query';
import { gapId, gapsIn } from '#domain/availability/gaps';
import { addDays, type Day, type Stay } from '#domain/days/day';
import { LIMITS } from '#domain/limits';
import { latestArrival } from '#domain/stays/stay-problem';
import { staff } from '../client';
import { useWrite } from '../use-write';
import { fetchOccupiedPeriods } from './occupied-periods';

async function fetchNewGaps(today: Day, gapNights: number): Promise<Stay[]> {
  if (gapNights === 0) return [];
  const [taken, seen] = await Promise.all([
    fetchOccupiedPeriods(addDays(today, -1), addDays(latestArrival(today), LIMITS.stayNights)),
    staff.all((client, page) => client.models.SeenGap.list(page)),
  ]);
  // A gap beside a reservation may be gone in half an hour, and one under it is spoken for.
  const firm = taken.filter(({ kind }) => kind !== 'HOLD');
  const lasting = gapsIn(firm, gapNights, today).map(gapId);
  return gapsIn(taken, gapNights, today).filter(
    (gap) => lasting.includes(gapId(gap)) && !seen.some(({ id }) => id === gapId(gap)),
  );
}

/** The gaps that the hosts have not dismissed. It waits until `gapNights` is known. */
export const useNewGaps = (today: Day, gapNights: number | undefined) =>
  useQuery({
    queryKey: ['new-gaps', today, gapNights],
    queryFn: () => fetchNewGaps(today, gapNights ?? 0),
    enabled: gapNights !== undefined,
    refetchInterval: 60_000,
  });

export const useDismissGap = () =>
  useWrite((input: Stay) => staff.call((client) => client.mutations.dismissGap({ input })));
