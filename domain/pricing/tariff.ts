import type { Day } from '../days/day';

/** The fields of a `PricingConfig` that decide a price. Amounts are euros. */
export interface Tariff {
  name: string;
  baseRatePerNight: number;
  shortStayRatePerNight?: number | null;
  shortStayNights?: number | null;
  extraPersonRate?: number | null;
  extraAdultRate?: number | null;
  cleaningFee?: number | null;
  minimumStay?: number | null;
  maxGuests?: number | null;
  /** 1 is Monday. None means any day. */
  arrivalDays?: number[] | null;
  validFrom: Day;
  validTo: Day;
  priority?: number | null;
  isActive?: boolean | null;
  isSpecialOffer?: boolean | null;
}

export const DEFAULT_SHORT_STAY_NIGHTS = 2;

/** Higher priority first, then the later start. The name only makes a tie repeatable. */
export function byPrecedence(a: Tariff, b: Tariff): number {
  return (
    (b.priority ?? 0) - (a.priority ?? 0) ||
    b.validFrom.localeCompare(a.validFrom) ||
    a.name.localeCompare(b.name)
  );
}

export function tariffOn<T extends Tariff>(day: Day, tariffs: readonly T[]): T | undefined {
  return tariffs
    .filter(({ isActive, validFrom, validTo }) => isActive && validFrom <= day && day <= validTo)
    .sort(byPrecedence)[0];
}
