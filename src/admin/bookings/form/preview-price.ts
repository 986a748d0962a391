import { accountOf, type Account } from '#domain/bookings/account';
import { termsFrom } from '#domain/bookings/booking-terms';
import type { BookingSource } from '#domain/bookings/booking-values';
import { priceBooking, type Priceable, type PriceList } from '#domain/bookings/price-booking';
import type { Day } from '#domain/days/day';
import { toEuros, type Cents } from '#domain/money/cents';
import type { AutomaticDiscount } from '#domain/pricing/automatic-discount';
import type { PriceLine } from '#domain/pricing/price-lines';
import { resortTax } from '#domain/pricing/resort-tax';
import { partyOf, stayOf } from '#domain/stays/booked-stay';
import type { Booking } from '#api/bookings/bookings';
import type { BookingDraft } from './booking-form';

export type PricedDraft = Priceable &
  Pick<
    BookingDraft,
    | 'status'
    | 'source'
    | 'commission'
    | 'confirmedOn'
    | 'basePrice'
    | 'price'
    | 'discountReason'
    | 'resortTaxExemptGuests'
  > & { servicesCents: Cents };

export interface PricePreview {
  lines: PriceLine[];
  account: Account;
  /** What the rules grant, whether or not the hosts' own discount replaces it. */
  automaticDiscount: AutomaticDiscount | null;
}

type Rates = Partial<Record<BookingSource, number>>;

function commissionPercent(
  { commission, source }: PricedDraft,
  basePrice: number | null,
  before: Booking | undefined,
  rates: Rates,
) {
  if (commission != null && basePrice) return Math.min(100, (commission * 100) / basePrice);
  return before?.source === source ? before.commissionPercent : rates[source];
}

/** What saving would store; undefined where there would be no price. */
export function previewPrice(
  draft: PricedDraft,
  priceList: PriceList,
  before: Booking | undefined,
  today: Day,
  rates: Rates = {},
): PricePreview | undefined {
  const request = { agreedPrice: draft.basePrice, price: draft.price };
  const { priceLines, basePrice, automaticDiscount } = priceBooking(
    draft,
    request,
    priceList,
    before,
  );
  if (!priceLines) return undefined;
  const terms = before?.terms ?? termsFrom(priceList.settings);
  const exempt = draft.resortTaxExemptGuests ?? 0;
  const booking = {
    ...before,
    status: 'CONFIRMED' as const,
    checkInDate: draft.checkInDate,
    checkOutDate: draft.checkOutDate,
    source: draft.source,
    confirmedOn: draft.confirmedOn,
    commissionPercent: commissionPercent(draft, basePrice, before, rates),
    terms,
    basePrice,
    servicesTotal: toEuros(draft.servicesCents),
    resortTaxAmount: toEuros(resortTax(stayOf(draft), partyOf(draft), terms.resortTax, exempt)),
  };
  return { lines: priceLines, automaticDiscount, account: accountOf(booking, today) };
}
