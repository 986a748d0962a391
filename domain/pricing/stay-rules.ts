import type { Span } from '../availability/day-parts';
import { fillsGap } from '../availability/gaps';
import { countNights, weekdayOf, type Day, type Stay } from '../days/day';
import { WEEKDAY_NAMES } from '../days/format-day';
import type { PublicSettings } from '../settings/public-settings';
import type { Party } from '../stays/party';
import { tariffOn, type Tariff } from './tariff';

/** What a price depends on beyond the dates and the party. What is left out gives no advantage. */
export interface Circumstances {
  /** What others hold, at least of the nights before and after the stay. */
  taken?: readonly Span[];
  /** Never known on a public page. */
  isReturning?: boolean;
}

const oneOf = new Intl.ListFormat('de', { type: 'disjunction' });

/** "freitags oder samstags"; undefined where any day will do. */
export function arrivalDaysText({ arrivalDays }: Pick<Tariff, 'arrivalDays'>): string | undefined {
  const days = WEEKDAY_NAMES.filter((_, index) => arrivalDays?.includes(index + 1));
  if (days.length === 0 || days.length === WEEKDAY_NAMES.length) return undefined;
  return oneOf.format(days.map((name) => `${name.toLowerCase()}s`));
}

export function isArrivalDay(day: Day, tariffs: readonly Tariff[]): boolean {
  const days = tariffOn(day, tariffs)?.arrivalDays;
  return !days?.length || days.includes(weekdayOf(day));
}

/** The rules of the arrival day's tariff that a stay breaks. They are worth a word, but refuse nothing. */
export function stayWarnings(
  request: Stay & Party & Circumstances,
  tariffs: readonly Tariff[],
  { priceRules }: Pick<PublicSettings, 'priceRules'>,
): string[] {
  const tariff = tariffOn(request.checkIn, tariffs);
  if (!tariff) return [];
  const { minimumStay, maxGuests } = tariff;
  const warnings: string[] = [];
  if (!fillsGap(request, request.taken ?? [], priceRules.gapNights)) {
    if (minimumStay && countNights(request) < minimumStay) {
      warnings.push(`Der Mindestaufenthalt beträgt ${minimumStay} Nächte.`);
    }
    if (!isArrivalDay(request.checkIn, tariffs)) {
      warnings.push(`Die Anreise ist in dieser Zeit ${arrivalDaysText(tariff)}.`);
    }
  }
  if (maxGuests && request.guests > maxGuests) {
    warnings.push(`Die Wohnung ist für höchstens ${maxGuests} Personen eingerichtet.`);
  }
  return warnings;
}
