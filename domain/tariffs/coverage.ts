import { runsOf, type DayRange } from '../days/day-runs';
import { formatDay } from '../days/format-day';
import { byPrecedence, tariffOn, type Tariff } from '../pricing/tariff';
import { TOP_PRIORITY } from './tariff-input';

/** The stretches of days for which no price could be given. */
export const uncoveredDays = (range: DayRange, tariffs: readonly Tariff[]): DayRange[] =>
  runsOf(range, (day) => tariffOn(day, tariffs))
    .filter(({ value }) => !value)
    .map(({ from, to }) => ({ from, to }));

export const formatDayRange = ({ from, to }: DayRange): string =>
  from === to ? formatDay(from) : `${formatDay(from)} – ${formatDay(to)}`;

/** The active tariffs that win over this one on some of its days. */
export function outrankedBy<T extends Tariff>(tariff: Tariff, others: readonly T[]): T[] {
  return others
    .filter(
      ({ isActive, validFrom, validTo }) =>
        isActive && validFrom <= tariff.validTo && tariff.validFrom <= validTo,
    )
    .filter((other) => byPrecedence(other, tariff) < 0);
}

/** What a new season needs to win over those that it cuts into. Shorter ones within it and offers keep theirs. */
export function winningPriority({ from, to }: DayRange, others: readonly Tariff[]): number {
  const beaten = others
    .filter(({ isActive, isSpecialOffer }) => isActive && !isSpecialOffer)
    .filter(({ validFrom, validTo }) => validFrom <= to && from <= validTo)
    .filter(
      ({ validFrom, validTo }) =>
        validFrom < from || to < validTo || (validFrom === from && validTo === to),
    );
  return Math.min(TOP_PRIORITY, Math.max(0, ...beaten.map(({ priority }) => (priority ?? 0) + 1)));
}
