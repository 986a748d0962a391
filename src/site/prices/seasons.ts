import { addDays, addYears, nightsOf, yearOf, type Day } from '#domain/days/day';
import { formatDayLong } from '#domain/days/day-wording';
import { arrivalDaysText } from '#domain/pricing/arrival-days';
import { tariffOn, type Tariff } from '#domain/pricing/tariff';

export interface Period {
  from: Day;
  to: Day;
}

export interface Season<T extends Tariff = Tariff> {
  name: string;
  tariff: T;
  periods: Period[];
}

const seasonName = ({ name }: Tariff) => name.replace(/\s*\b20\d\d(\/\d+)?\b/g, '').trim() || name;

/** Two years' tariffs are one season to a guest as long as they cost the same. */
const termsOf = (tariff: Tariff) =>
  JSON.stringify([
    seasonName(tariff),
    tariff.baseRatePerNight,
    tariff.shortStayRatePerNight,
    tariff.shortStayNights,
    tariff.extraPersonRate,
    tariff.extraAdultRate,
    tariff.cleaningFee,
    tariff.minimumStay,
    arrivalDaysText(tariff),
    tariff.isSpecialOffer,
  ]);

/**
 * The tariffs that really apply in the twelve months from `start`, cheapest first, each with the
 * days on which it wins. A tariff that is inactive, over or always outranked is not advertised.
 */
export function seasonsAhead<T extends Tariff>(tariffs: readonly T[], start: Day): Season<T>[] {
  const seasons = new Map<string, Season<T>>();
  for (const day of nightsOf({ checkIn: start, checkOut: addYears(start, 1) })) {
    const tariff = tariffOn(day, tariffs);
    if (!tariff) continue;
    const terms = termsOf(tariff);
    const season = seasons.get(terms) ?? { name: seasonName(tariff), tariff, periods: [] };
    seasons.set(terms, season);
    const last = season.periods.at(-1);
    if (last?.to === addDays(day, -1)) last.to = day;
    else season.periods.push({ from: day, to: day });
  }
  return [...seasons.values()].sort(
    (a, b) => a.tariff.baseRatePerNight - b.tariff.baseRatePerNight,
  );
}

/** 1. April bis 30. Juni 2027 */
export function periodText({ from, to }: Period): string {
  if (from === to) return formatDayLong(to);
  const start = formatDayLong(from);
  return `${yearOf(from) === yearOf(to) ? start.slice(0, -5) : start} bis ${formatDayLong(to)}`;
}
