import { addDays, countNights, type Day, type Stay } from '../days/day';
import { dayOfPart, mergeSpans, staySpan, type Span } from './day-parts';
import { isFree } from './free-stays';

const isNightTaken = (night: Day, taken: readonly Span[]) =>
  !isFree({ checkIn: night, checkOut: addDays(night, 1) }, taken);

/** A stay with the night before and the night after it: what `fillsGap` must know of. */
export const spanAround = ({ checkIn, checkOut }: Stay): Span =>
  staySpan({ checkIn: addDays(checkIn, -1), checkOut: addDays(checkOut, 1) });

/** Whether a stay takes all of the few free nights between two taken ones. */
export function fillsGap(stay: Stay, taken: readonly Span[], gapNights: number): boolean {
  const nights = countNights(stay);
  return (
    nights >= 1 &&
    nights <= gapNights &&
    isNightTaken(addDays(stay.checkIn, -1), taken) &&
    isNightTaken(stay.checkOut, taken) &&
    isFree(stay, taken)
  );
}

/** Every stay from `today` on that would fill a gap, the earliest first. */
export function gapsIn(taken: readonly Span[], gapNights: number, today: Day): Stay[] {
  const merged = mergeSpans(taken);
  return merged.flatMap(({ to }, index) => {
    const next = merged[index + 1];
    if (!next) return [];
    // The first free evening, and the last free morning.
    const stay = { checkIn: dayOfPart(to + 1), checkOut: dayOfPart(next.from - 1) };
    return stay.checkIn >= today && fillsGap(stay, merged, gapNights) ? [stay] : [];
  });
}

export const gapId = ({ checkIn, checkOut }: Stay): string => `${checkIn}/${checkOut}`;
