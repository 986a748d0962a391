import { addMonths, isDay, makeDay, monthOf, yearOf, type Day } from '#domain/days/day';
import { MONTH_NAMES } from '#domain/days/format-day';
import { LIMITS } from '#domain/limits';
import { EARLIEST_DAY } from '#domain/stays/stay-problem';
import { useAddressParam } from '#kit';

const shortName = (day: Day) => `${MONTH_NAMES[monthOf(day) - 1]?.slice(0, 3)} ${yearOf(day)}`;

/**
 * The months on show, from the present one. They stand in the address, so that going back from a
 * booking returns to them: `?year=2027-07` begins in July, and `?year=2027` in January.
 */
export function useTwelveMonths(today: Day) {
  const [[chosen], choose] = useAddressParam('year');
  const isShown = (first: Day) =>
    isDay(first) &&
    addMonths(first, 12) > EARLIEST_DAY &&
    yearOf(first) <= yearOf(today) + LIMITS.arrivalYearsAhead + 1;
  const present = makeDay(yearOf(today), monthOf(today), 1);
  const first = [`${chosen}-01`, `${chosen}-01-01`].find(isShown) ?? present;

  function turn(years: number) {
    const next = addMonths(first, 12 * years);
    return {
      disabled: !isShown(next),
      onClick: () => choose(next === present ? [] : [next.replace(/(-01)?-01$/, '')]),
    };
  }
  const title =
    monthOf(first) === 1
      ? String(yearOf(first))
      : `${shortName(first)} – ${shortName(addMonths(first, 11))}`;
  return { first, title, turn };
}
