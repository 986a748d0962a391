import { addDays, nightsOf, type Day } from '../days/day';
import { formatDay } from '../days/format-day';
import { byPrecedence, tariffOn, type Tariff } from '../pricing/tariff';

/** Both days included. */
export interface DayRange {
  from: Day;
  to: Day;
}

/** The stretches of days for which no price could be given. */
export function uncoveredDays({ from, to }: DayRange, tariffs: readonly Tariff[]): DayRange[] {
  const gaps: DayRange[] = [];
  for (const day of nightsOf({ checkIn: from, checkOut: addDays(to, 1) })) {
    if (tariffOn(day, tariffs)) continue;
    const last = gaps.at(-1);
    if (last?.to === addDays(day, -1)) last.to = day;
    else gaps.push({ from: day, to: day });
  }
  return gaps;
}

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
