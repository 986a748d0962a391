import { fillsGap } from '../availability/gaps';
import { countNights, type Stay } from '../days/day';
import { percentOf, type Cents } from '../money/cents';
import type { PublicSettings } from '../settings/public-settings';
import { automaticDiscount, type AutomaticDiscount } from './automatic-discount';
import { discountOn, type Discount } from './discount';
import type { Party } from '../stays/party';
import { linesTotal, priceLines, type PriceLine } from './price-lines';
import { resortTax } from './resort-tax';
import type { Circumstances } from './stay-rules';
import type { Tariff } from './tariff';

export const NO_TARIFF = 'Keine aktive Preiskonfiguration für diesen Zeitraum gefunden';

export interface QuoteRequest extends Stay, Party, Circumstances {
  /** The hosts' own. It replaces the automatic one. */
  discount?: Discount;
}

export interface Quote {
  nights: number;
  lines: PriceLine[];
  fillsGap: boolean;
  /** Where the discount is one of the rules. */
  automaticDiscount?: AutomaticDiscount;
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
  const { checkIn, checkOut, taken = [], isReturning = false } = request;
  const nights = countNights(request);
  const stay = {
    checkIn,
    checkOut,
    fillsGap: fillsGap(request, taken, settings.priceRules.gapNights),
  };
  const lines = priceLines(stay, request, tariffs, settings.stay);
  if (!lines) return undefined;
  const automatic = request.discount?.value
    ? undefined
    : automaticDiscount(nights, isReturning, settings.priceRules);
  const discountCents = automatic
    ? percentOf(linesTotal(lines), automatic.percent)
    : discountOn(linesTotal(lines), request.discount);
  const accommodationCents = linesTotal(lines) - discountCents;
  const resortTaxCents = resortTax(request, request, settings.resortTax);
  return {
    nights,
    lines,
    fillsGap: stay.fillsGap,
    automaticDiscount: automatic,
    discountCents,
    accommodationCents,
    depositCents: percentOf(accommodationCents, settings.payment.depositPercent),
    resortTaxCents,
    grandTotalCents: accommodationCents + resortTaxCents,
  };
}
