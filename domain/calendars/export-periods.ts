import { dayNumber, type Day } from '../days/day';
import type { Holder } from './holders';
import { nightsWithout, type Nights } from './nights';

export interface ExportedPeriod extends Nights {
  ownerId: string;
  holder: Holder;
}

/**
 * What a calendar shows: each stay once, and for a portal none of its own. Echoes and portals'
 * blocks are no holders, so nothing that we pass on can return to keep itself alive.
 */
export function exportedPeriods(
  holders: readonly Holder[],
  since: Day,
  feedId?: string,
): ExportedPeriod[] {
  const own = holders.filter(({ stay }) => feedId && stay?.feedId === feedId);
  const byId = new Map(holders.map((holder) => [holder.id, holder]));
  const shownOtherwise = ({ id, stay }: Holder): Nights[] => {
    if (!stay)
      return own.filter((other) => other.stay?.bookingId === id).map(({ nights }) => nights);
    const booking = stay.bookingId && byId.get(stay.bookingId);
    return booking ? [booking.nights] : [];
  };
  return holders
    .filter(({ stay }) => !feedId || stay?.feedId !== feedId)
    .flatMap((holder) =>
      nightsWithout(holder.nights, shownOtherwise(holder)).map((nights) => ({
        ...nights,
        ownerId: holder.id,
        holder,
      })),
    )
    .filter(({ to }) => to + 1 >= dayNumber(since))
    .sort((a, b) => a.from - b.from);
}
