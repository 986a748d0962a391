import type { Span } from '#domain/availability/day-parts';
import { gapsIn } from '#domain/availability/gaps';
import { countNights, type Day } from '#domain/days/day';
import { formatDay, formatNights } from '#domain/days/format-day';
import { arrivalDaysText, isArrivalDay } from '#domain/pricing/arrival-days';
import { tariffOn } from '#domain/pricing/tariff';
import type { DayMark } from '#ui/stay-picker/day-mark';
import type { Facts } from '../live/use-facts';

/** What the stay rules mean for single days, so that the calendar shows it before a stay is chosen. */
export function dayRules(
  { tariffs, settings, today }: Pick<Facts, 'tariffs' | 'settings' | 'today'>,
  taken: readonly Span[] = [],
) {
  const gaps = gapsIn(taken, settings.priceRules.gapNights, today);
  const gapOn = (night: Day) =>
    gaps.find(({ checkIn, checkOut }) => checkIn <= night && night < checkOut);

  function markOf(day: Day): DayMark | undefined {
    if (gapOn(day)) return { look: 'dashed', label: 'Lücke' };
    const isFixed = arrivalDaysText(tariffOn(day, tariffs)) && isArrivalDay(day, tariffs);
    return isFixed ? { look: 'framed', label: 'Anreisetag' } : undefined;
  }

  /** What to know once the arrival is chosen and the departure is not. */
  function arrivalHint(day: Day): string | undefined {
    const gap = gapOn(day);
    if (gap?.checkIn === day) {
      return `Bis zum ${formatDay(gap.checkOut)} (${formatNights(countNights(gap))}) gibt es diese Lücke ohne Mindestaufenthalt und Zuschlag.`;
    }
    const tariff = tariffOn(day, tariffs);
    if (!isArrivalDay(day, tariffs)) {
      return `Die Anreise ist in dieser Zeit ${arrivalDaysText(tariff)}, an anderen Tagen auf Anfrage.`;
    }
    const nights = tariff?.minimumStay ?? 0;
    return nights > 1 ? `Ab ${nights} Nächten, kürzer auf Anfrage.` : undefined;
  }

  return { gaps, markOf, arrivalHint };
}
