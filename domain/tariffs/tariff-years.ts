import { addDays, addYears, yearOf, type Day } from '../days/day';
import type { Tariff } from '../pricing/tariff';
import { standardTariffs } from './standard-tariffs';

/** A tariff belongs to the year in which it begins. */
export const tariffsOfYear = <T extends Tariff>(year: number, tariffs: readonly T[]): T[] =>
  tariffs.filter(({ validFrom }) => yearOf(validFrom) === year);

/** One that lasts longer than a year reaches into the next by itself. */
const recurs = ({ validFrom, validTo }: Tariff) => validTo < addYears(validFrom, 1);

/** Moves the years in a name such as "Winter 2027/28" along with the tariff. */
function renamed({ name, validFrom, validTo }: Tariff, years: number): string {
  return name.replace(/\b(\d{4})(\/\d\d)?\b/g, (found, first: string, second?: string) => {
    if (![yearOf(validFrom), yearOf(validTo)].includes(Number(first))) return found;
    const moved = Number(first) + years;
    return second ? `${moved}/${String(moved + 1).slice(2)}` : String(moved);
  });
}

/** The tariffs of `from`, on the same dates in `to`. A special offer never repeats unasked. */
export function copiedTariffs(tariffs: readonly Tariff[], from: number, to: number): Tariff[] {
  const years = to - from;
  return tariffsOfYear(from, tariffs)
    .filter(recurs)
    .map((tariff) => {
      const validFrom = addYears(tariff.validFrom, years);
      // Moving the day after the end keeps neighbours adjoining around 29 February.
      const end = addDays(addYears(addDays(tariff.validTo, 1), years), -1);
      return {
        ...tariff,
        name: renamed(tariff, years),
        validFrom,
        validTo: end < validFrom ? validFrom : end,
        isActive: Boolean(tariff.isActive) && !tariff.isSpecialOffer,
      };
    });
}

function tariffsToFill(year: number, tariffs: readonly Tariff[]): Tariff[] {
  const regular = tariffs.filter(({ isSpecialOffer }) => !isSpecialOffer);
  if (tariffsOfYear(year, regular).length > 0) return [];
  const earlierYears = regular.map(({ validFrom }) => yearOf(validFrom)).filter((y) => y < year);
  if (earlierYears.length === 0) return standardTariffs(year);
  return copiedTariffs(tariffs, Math.max(...earlierYears), year);
}

/** What this year and the next two lack: a copy of the year before, else the standard tariffs. */
export function missingTariffs(tariffs: readonly Tariff[], today: Day): Tariff[] {
  const added: Tariff[] = [];
  for (const ahead of [0, 1, 2]) {
    added.push(...tariffsToFill(yearOf(today) + ahead, [...tariffs, ...added]));
  }
  return added;
}
