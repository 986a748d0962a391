import { gapId, gapsIn } from '#domain/availability/gaps';
import { periodSpan } from '#domain/availability/period';
import { fullName } from '#domain/contacts/full-name';
import { addDays } from '#domain/days/day';
import { LIMITS } from '#domain/limits';
import { whoseDatesFit } from '#domain/offers/waiting-list';
import { latestArrival } from '#domain/stays/stay-problem';
import { loadOccupancy } from '../../../shared/occupancy';
import { getRows } from '../../../shared/tables';
import type { Asking } from './asking';
import { waitingContacts } from './waiting-list';

/** The gaps that the hosts have not dismissed, each with those on the waiting list who fit into it. */
export async function gaps({ today, now, settings }: Asking) {
  const { gapNights } = (await settings()).priceRules;
  if (gapNights === 0) return [];
  const ahead = periodSpan(addDays(today, -1), addDays(latestArrival(today), LIMITS.stayNights));
  const taken = await loadOccupancy(ahead, now);
  // A gap beside a reservation may be gone in half an hour, and one under it is spoken for.
  const firm = taken.filter(({ kind }) => kind !== 'HOLD');
  const lasting = gapsIn(firm, gapNights, today).map(gapId);
  const found = gapsIn(taken, gapNights, today).filter((gap) => lasting.includes(gapId(gap)));
  if (found.length === 0) return [];

  const [seen, waiting] = await Promise.all([
    getRows('SeenGap', found.map(gapId)),
    waitingContacts(),
  ]);
  const hopeful = whoseDatesFit(waiting, taken, today);
  return found
    .filter((gap) => !seen.some(({ id }) => id === gapId(gap)))
    .map((gap) => ({
      gap,
      fitting: hopeful
        .filter((wish) => gap.checkIn <= wish.checkInDate && wish.checkOutDate <= gap.checkOut)
        .map(fullName),
    }));
}
