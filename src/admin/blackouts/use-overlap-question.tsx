import {
  blackoutSpan,
  overlaps,
  subtractSpan,
  type BlackoutPeriod,
} from '#domain/availability/day-parts';
import { fetchOccupiedPeriods } from '#api/availability/occupied-periods';
import { useConfirm } from '#kit';
import { ConflictList } from '../bookings/stay/conflict-list';

/** Asks before days are newly blocked on which guests are expected. */
export function useOverlapQuestion() {
  const confirm = useConfirm();
  return async (blackout: BlackoutPeriod, before: BlackoutPeriod | undefined): Promise<boolean> => {
    const span = blackoutSpan(blackout);
    const held = before && blackoutSpan(before);
    if (!span) return true;
    const added = held ? subtractSpan(span, held) : [span];
    const conflicts = (await fetchOccupiedPeriods(blackout.startDate, blackout.endDate)).filter(
      (entry) => entry.kind !== 'BLACKOUT' && added.some((part) => overlaps(part, entry)),
    );
    if (conflicts.length === 0) return true;
    return confirm({
      title: 'In dieser Zeit haben Sie Gäste',
      message: (
        <>
          <ConflictList conflicts={conflicts} />
          <p>Die Sperrtage ändern daran nichts: Absagen müssten Sie selbst.</p>
        </>
      ),
      confirmLabel: 'Trotzdem sperren',
    });
  };
}
