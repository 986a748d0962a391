import { fillsGap } from '../availability/gaps';
import { countNights } from '../days/day';
import { percentOf, roundCents, toCents, toEuros, type Cents } from '../money/cents';
import { automaticDiscount, type AutomaticDiscount } from '../pricing/automatic-discount';
import { discountOn, type Discount, type DiscountType } from '../pricing/discount';
import { agesOf } from '../stays/party';
import { agreedPriceLine, linesTotal, priceLines, type PriceLine } from '../pricing/price-lines';
import type { Circumstances } from '../pricing/stay-rules';
import type { Tariff } from '../pricing/tariff';
import type { PublicSettings } from '../settings/public-settings';
import { partyOf, stayOf, type BookedParty, type BookedStay } from '../stays/booked-stay';

export interface Priceable extends BookedStay, BookedParty {
  priceLines?: PriceLine[] | null;
  fillsGap?: boolean | null;
  automaticDiscount?: AutomaticDiscount | null;
  discount?: number | null;
  discountType?: DiscountType | null;
}

export interface PriceRequest {
  /** Euros before the discount. It wins over `price`. */
  agreedPrice?: number | null;
  /** For an edit. Left out, a price from the tariffs follows a change of dates or guests. */
  price?: 'KEEP' | 'TARIFF' | null;
}

export interface PriceList extends Circumstances {
  tariffs: readonly Tariff[];
  settings: PublicSettings;
}

/** A booking's price fields, in euros. All are null where there is no price. */
export interface BookingPrice {
  priceLines: PriceLine[] | null;
  fillsGap: boolean | null;
  automaticDiscount: AutomaticDiscount | null;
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

/** The hosts' own discount replaces the automatic one, which returns when theirs is removed. */
export const appliedAutomaticDiscount = (
  booking: Pick<Priceable, 'discount' | 'automaticDiscount'>,
): AutomaticDiscount | undefined =>
  booking.discount ? undefined : (booking.automaticDiscount ?? undefined);

/** What a booking keeps of the tariffs and rules under which it was priced. */
type Basis = Pick<BookingPrice, 'priceLines' | 'fillsGap' | 'automaticDiscount'>;

const agreed = (cents: Cents): Basis => ({
  priceLines: [agreedPriceLine(cents)],
  fillsGap: null,
  automaticDiscount: null,
});

function byTariff(booking: Priceable, priceList: PriceList, before: Priceable | undefined): Basis {
  const { tariffs, settings, taken = [], isReturning = false } = priceList;
  const stay = stayOf(booking);
  // A neighbour who cancels afterwards must not cost this guest a surcharge.
  const keepsGap =
    before?.fillsGap &&
    before.checkInDate === stay.checkIn &&
    before.checkOutDate === stay.checkOut;
  const isGap = Boolean(keepsGap) || fillsGap(stay, taken, settings.priceRules.gapNights);
  const lines = priceLines({ ...stay, fillsGap: isGap }, partyOf(booking), tariffs, settings.stay);
  return {
    priceLines: lines ?? null,
    fillsGap: isGap || null,
    automaticDiscount:
      (lines && automaticDiscount(countNights(stay), isReturning, settings.priceRules)) ?? null,
  };
}

function kept(booking: Priceable, before: Priceable): Basis {
  const { priceLines: lines = null, fillsGap = null, automaticDiscount = null } = before;
  if (!lines || !changesStayOrParty(before, booking)) {
    return { priceLines: lines, fillsGap, automaticDiscount };
  }
  // "7 nights at 119 €" would be untrue of the changed stay, so the kept sum becomes an agreed one.
  const automatic = appliedAutomaticDiscount({ discount: booking.discount, automaticDiscount });
  return agreed(linesTotal(lines) - percentOf(linesTotal(lines), automatic?.percent ?? 0));
}

function chooseBasis(
  booking: Priceable,
  request: PriceRequest,
  priceList: PriceList,
  before: Priceable | undefined,
): Basis {
  if (request.agreedPrice != null) return agreed(toCents(request.agreedPrice));
  if (!before) return byTariff(booking, priceList, before);
  const followsTariff = changesStayOrParty(before, booking) && !hasAgreedPrice(before);
  const choice = request.price ?? (followsTariff ? 'TARIFF' : 'KEEP');
  return choice === 'TARIFF' ? byTariff(booking, priceList, before) : kept(booking, before);
}

/** What the server stores for a new booking, or for an edit of `before`; forms preview with it. */
export function priceBooking(
  booking: Priceable,
  request: PriceRequest,
  priceList: PriceList,
  before?: Priceable,
): BookingPrice {
  const basis = chooseBasis(booking, request, priceList, before);
  const lines = basis.priceLines;
  if (!lines) return { ...basis, basePrice: null, pricePerNight: null };
  const gross = linesTotal(lines);
  const automatic = appliedAutomaticDiscount({ ...basis, discount: booking.discount });
  const discount: Discount = automatic
    ? { type: 'PERCENTAGE', value: automatic.percent }
    : { type: booking.discountType ?? 'FIXED', value: booking.discount ?? 0 };
  const rent = linesTotal(
    lines.filter(({ kind }) => kind !== 'EXTRA_GUEST' && kind !== 'CLEANING'),
  );
  return {
    ...basis,
    basePrice: toEuros(gross - discountOn(gross, discount)),
    pricePerNight: toEuros(roundCents(rent / Math.max(1, countNights(stayOf(booking))))),
  };
}
