import type { Day } from '../days/day';
import { tariffOn, type Tariff } from '../pricing/tariff';

/** The tariff that general statements ("ab 3 Nächten") follow: today's, else the next to begin. */
export function currentTariff<T extends Tariff>(today: Day, tariffs: readonly T[]): T | undefined {
  const regular = tariffs.filter(({ isActive, isSpecialOffer }) => isActive && !isSpecialOffer);
  const [nextStart] = regular
    .map(({ validFrom }) => validFrom)
    .filter((day) => day > today)
    .sort();
  return tariffOn(today, regular) ?? (nextStart ? tariffOn(nextStart, regular) : undefined);
}
