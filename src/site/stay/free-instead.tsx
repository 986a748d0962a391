import type { Span } from '#domain/availability/day-parts';
import { nearestFreeStays } from '#domain/availability/free-stays';
import { countNights, type Day, type Stay } from '#domain/days/day';
import { formatNights, formatStay } from '#domain/days/format-day';
import { isArrivalDay } from '#domain/pricing/arrival-days';
import { latestArrival } from '#domain/stays/stay-problem';
import { Notice } from '#ui/notice';
import { useFacts } from '../live/use-facts';

interface FreeInsteadProps {
  wanted: Stay;
  taken: readonly Span[];
  today: Day;
  onPick: (stay: Stay) => void;
}

/** Says that a stay is taken, and offers the nearest free ones of its length. */
export function FreeInstead({ wanted, taken, today, onPick }: FreeInsteadProps) {
  const tariffs = useFacts().facts?.tariffs ?? [];
  const others = nearestFreeStays(wanted, taken, {
    earliest: today,
    latest: latestArrival(today),
    isAllowed: (day) => isArrivalDay(day, tariffs),
  });
  return (
    <Notice tone="warning">
      <p>
        In dieser Zeit ist die Wohnung leider schon belegt.
        {others.length > 0 && ` Für ${formatNights(countNights(wanted))} frei wäre sie hier:`}
      </p>
      {others.map((other) => (
        <button key={other.checkIn} type="button" onClick={() => onPick(other)}>
          {formatStay(other)}
        </button>
      ))}
    </Notice>
  );
}
