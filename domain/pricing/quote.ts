import { countNights, type Stay } from '../days/day';
import { percentOf, type Cents } from '../money/cents';
import type { PublicSettings } from '../settings/public-settings';
import { discountOn, type Discount } from './discount';
import type { Party } from '../stays/party';
import { linesTotal, priceLines, type PriceLine } from './price-lines';
import { resortTax } from './resort-tax';
import { tariffOn, type Tariff } from './tariff';

export const NO_TARIFF = 'Keine aktive Preiskonfiguration für diesen Zeitraum gefunden';

export interface QuoteRequest extends Stay, Party {
  discount?: Discount;
}

export interface Quote {
  nights: number;
  lines: PriceLine[];
  discountCents: Cents;
  /** The lines less the discount. */
  accommodationCents: Cents;
  depositCents: Cents;
  resortTaxCents: Cents;
  /** Accommodation and resort tax. */
  grandTotalCents: Cents;
}

/** The price of a stay; undefined where it has no night or no tariff ("auf Anfrage"). */
export function quoteStay(
  request: QuoteRequest,
  tariffs: readonly Tariff[],
  settings: PublicSettings,
): Quote | undefined {
  const lines = priceLines(request, request, tariffs, settings.stay);
  if (!lines) return undefined;
  const discountCents = discountOn(linesTotal(lines), request.discount);
  const accommodationCents = linesTotal(lines) - discountCents;
  const resortTaxCents = resortTax(request, request, settings.resortTax);
  return {
    nights: countNights(request),
    lines,
    discountCents,
    accommodationCents,
    depositCents: percentOf(accommodationCents, settings.payment.depositPercent),
    resortTaxCents,
    grandTotalCents: accommodationCents + resortTaxCents,
  };
}

/** Too few nights or too many guests are worth a word, but refuse nothing. */
export function stayWarnings(request: Stay & Party, tariffs: readonly Tariff[]): string[] {
  const { minimumStay, maxGuests } = tariffOn(request.checkIn, tariffs) ?? {};
  const warnings: string[] = [];
  if (minimumStay && countNights(request) < minimumStay) {
    warnings.push(`Der Mindestaufenthalt beträgt ${minimumStay} Nächte.`);
  }
  if (maxGuests && request.guests > maxGuests) {
    warnings.push(`Die Wohnung ist für höchstens ${maxGuests} Personen eingerichtet.`);
  }
  return warnings;
}
