import { overlaps, staySpan } from '#domain/availability/day-parts';
import { entriesOfOthers, isInForce, type OccupancyEntry } from '#domain/availability/occupancy';
import type { Day, Stay } from '#domain/days/day';
import { stayProblem } from '#domain/stays/stay-problem';
import { usePeriodsAround } from '#api/availability/occupied-periods';
import { currentDay } from '#kit';

/** What a stay cannot conflict with: its own booking, and the portal stay that it takes over. */
export interface Own {
  id?: string;
  importedStayId?: string | null;
}

export function periodsOfOthers(periods: readonly OccupancyEntry[], own: Own): OccupancyEntry[] {
  const now = new Date();
  const others = entriesOfOthers(entriesOfOthers(periods, own.id), own.importedStayId ?? undefined);
  return others.filter((entry) => isInForce(entry, now));
}

/** Undefined while a date is missing, or where no booking could have these dates. */
export function possibleStay(checkIn?: Day | null, checkOut?: Day | null): Stay | undefined {
  if (!checkIn || !checkOut) return undefined;
  return stayProblem({ checkIn, checkOut }, currentDay()) ? undefined : { checkIn, checkOut };
}

export interface StayReview {
  stay: Stay | undefined;
  /** Both undefined until the occupancy is known. */
  others: OccupancyEntry[] | undefined;
  conflicts: OccupancyEntry[] | undefined;
  failed: boolean;
  retry: () => void;
}

export function useStayReview(stay: Stay | undefined, own: Own, paused = false): StayReview {
  const { data, isError, refetch } = usePeriodsAround(stay, paused);
  const others = data && !isError ? periodsOfOthers(data, own) : undefined;
  return {
    stay,
    others,
    conflicts: stay && others?.filter((entry) => overlaps(entry, staySpan(stay))),
    failed: isError,
    retry: () => void refetch(),
  };
}
