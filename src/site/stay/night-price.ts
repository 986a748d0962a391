import type { Span } from '#domain/availability/day-parts';
import { fillsGap } from '#domain/availability/gaps';
import type { Day } from '#domain/days/day';
import { toEuros } from '#domain/money/cents';
import { linesTotal, nightLines } from '#domain/pricing/price-lines';
import { priceText } from '#domain/texts/wording';
import type { Facts } from '../live/use-facts';
import { partyOf, stayOf, type Trip } from './trip';

/**
 * What the calendar writes under a day. A chosen night shows what it costs in that very stay, which
 * its arrival day or its shortness may change; the departure day, whose night is not paid, nothing.
 */
export function nightPriceText(
  night: Day,
  trip: Trip,
  { tariffs, settings }: Pick<Facts, 'tariffs' | 'settings'>,
  taken: readonly Span[] = [],
): string | undefined {
  const stay = stayOf(trip);
  if (night === stay?.checkOut) return undefined;
  const within = stay && stay.checkIn <= night && night < stay.checkOut ? stay : undefined;
  const priced = within && {
    ...within,
    fillsGap: fillsGap(within, taken, settings.priceRules.gapNights),
  };
  const lines = nightLines(night, priced, partyOf(trip), tariffs, settings.stay);
  if (!lines) return undefined;
  const cents = linesTotal(lines);
  // A day is too narrow for cents and the sign; the note below the calendar names the currency.
  return cents % 100 === 0 ? priceText(toEuros(cents)) : priceText(toEuros(cents)).slice(0, -2);
}
