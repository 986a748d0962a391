import { countNights } from '../days/day';
import { roundCents, toCents, toEuros } from '../money/cents';
import { discountOn, type DiscountType } from '../pricing/discount';
import { agesOf } from '../stays/party';
import { agreedPriceLine, linesTotal, priceLines, type PriceLine } from '../pricing/price-lines';
import type { Tariff } from '../pricing/tariff';
import type { PublicSettings } from '../settings/public-settings';
import { partyOf, stayOf, type BookedParty, type BookedStay } from '../stays/booked-stay';

export interface Priceable extends BookedStay, BookedParty {
  priceLines?: PriceLine[] | null;
  discount?: number | null;
  discountType?: DiscountType | null;
}

export interface PriceRequest {
  /** Euros before the discount. It wins over `price`. */
  agreedPrice?: number | null;
  /** For an edit. Left out, a price from the tariffs follows a change of dates or guests. */
  price?: 'KEEP' | 'TARIFF' | null;
}

export interface PriceList {
  tariffs: readonly Tariff[];
  settings: PublicSettings;
}

/** A booking's price fields, in euros. All are null where there is no price. */
export interface BookingPrice {
  priceLines: PriceLine[] | null;
  basePrice: number | null;
  pricePerNight: number | null;
}

export const hasAgreedPrice = ({ priceLines: lines }: Pick<Priceable, 'priceLines'>): boolean =>
  lines?.[0]?.kind === 'AGREED';

/** Whether an edit touches what the tariffs price. */
export function changesStayOrParty(before: Priceable, after: Priceable): boolean {
  const basis = (booking: Priceable) =>
    [booking.checkInDate, booking.checkOutDate, ...agesOf(partyOf(booking))].join();
  return basis(before) !== basis(after);
}

function chooseLines(
  booking: Priceable,
  request: PriceRequest,
  { tariffs, settings }: PriceList,
  before: Priceable | undefined,
): PriceLine[] | undefined {
  if (request.agreedPrice != null) return [agreedPriceLine(toCents(request.agreedPrice))];
  const changed = !before || changesStayOrParty(before, booking);
  const choice = request.price ?? (changed && !hasAgreedPrice(before ?? {}) ? 'TARIFF' : 'KEEP');
  if (!before || choice === 'TARIFF') {
    return priceLines(stayOf(booking), partyOf(booking), tariffs, settings.stay);
  }
  if (!before.priceLines) return undefined;
  // "7 nights at 119 €" would be untrue of the changed stay, so the kept sum becomes an agreed one.
  return changed ? [agreedPriceLine(linesTotal(before.priceLines))] : before.priceLines;
}

/** What the server stores for a new booking, or for an edit of `before`; forms preview with it. */
export function priceBooking(
  booking: Priceable,
  request: PriceRequest,
  priceList: PriceList,
  before?: Priceable,
): BookingPrice {
  const lines = chooseLines(booking, request, priceList, before);
  if (!lines) return { priceLines: null, basePrice: null, pricePerNight: null };
  const gross = linesTotal(lines);
  const discount = { type: booking.discountType ?? 'FIXED', value: booking.discount ?? 0 };
  const rent = linesTotal(
    lines.filter(({ kind }) => kind !== 'EXTRA_GUEST' && kind !== 'CLEANING'),
  );
  return {
    priceLines: lines,
    basePrice: toEuros(gross - discountOn(gross, discount)),
    pricePerNight: toEuros(roundCents(rent / Math.max(1, countNights(stayOf(booking))))),
  };
}
