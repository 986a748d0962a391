import type { Span } from '../availability/day-parts';
import { fillsGap } from '../availability/gaps';
import { countNights, type Stay } from '../days/day';
import type { PublicSettings } from '../settings/public-settings';
import type { Party } from '../stays/party';
import { arrivalDaysText, isArrivalDay } from './arrival-days';
import { tariffOn, type Tariff } from './tariff';

/** What a price depends on beyond the dates and the party. What is left out gives no advantage. */
export interface Circumstances {
  /** What others hold, at least of the nights before and after the stay. */
  taken?: readonly Span[];
  /** Never known on a public page. */
  isReturning?: boolean;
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
