import { addDays, daysBetween, type Day } from '../days/day';
import { percentOf, type Cents } from '../money/cents';
import { earliestFirst, type CancellationStep } from '../settings/public-settings';

/** After arrival the last step goes on applying. */
export function cancellationPercent(
  scale: readonly CancellationStep[],
  arrival: Day,
  cancelledOn: Day,
): number {
  const steps = earliestFirst(scale);
  const notice = daysBetween(cancelledOn, arrival);
  return (steps.find(({ fromDays }) => notice >= fromDays) ?? steps.at(-1))?.percent ?? 0;
}

export function cancellationFee(
  accommodation: Cents,
  scale: readonly CancellationStep[],
  arrival: Day,
  cancelledOn: Day,
): Cents {
  return percentOf(accommodation, cancellationPercent(scale, arrival, cancelledOn));
}

/** Undefined where the scale has no free step. The day may be past. */
export function lastFreeCancellationDay(
  scale: readonly CancellationStep[],
  arrival: Day,
): Day | undefined {
  const step = earliestFirst(scale).findLast(({ percent }) => percent === 0);
  return step && addDays(arrival, -step.fromDays);
}
