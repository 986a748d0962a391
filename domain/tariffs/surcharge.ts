import type { Day } from '../days/day';
import { toCents, toEuros } from '../money/cents';
import type { Tariff } from '../pricing/tariff';

type Rates = Pick<Tariff, 'baseRatePerNight' | 'shortStayRatePerNight'>;

/** In euros per night; undefined where a short stay has no rate of its own. */
export function surchargeOf({ baseRatePerNight, shortStayRatePerNight }: Rates) {
  if (!shortStayRatePerNight) return undefined;
  return toEuros(toCents(shortStayRatePerNight) - toCents(baseRatePerNight));
}

/** The tariffs still to come that have another surcharge, each changed to this one. */
export function withSurcharge<T extends Tariff>(
  tariffs: readonly T[],
  euros: number,
  today: Day,
): T[] {
  return tariffs
    .filter((tariff) => tariff.validTo >= today && (surchargeOf(tariff) ?? euros) !== euros)
    .map((tariff) => ({
      ...tariff,
      shortStayRatePerNight: toEuros(toCents(tariff.baseRatePerNight) + toCents(euros)),
    }));
}
