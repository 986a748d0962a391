import { type BookingTerms } from '../bookings/booking-terms';
import { partyOf, stayOf, type BookedParty, type BookedStay } from '../stays/booked-stay';
import { isFirm, type BookingStatus } from '../bookings/booking-values';
import { addDays, countNights, nightsOf, type Day, type Stay } from '../days/day';
import { sum, type Cents } from '../money/cents';
import { resortTaxRate, taxedGuests } from '../pricing/resort-tax';
import { partWithin } from './monthly-figures';

export type GuestAddress = Partial<
  Record<'street' | 'postalCode' | 'city' | 'country', string | null>
>;

export interface TaxedBooking extends BookedStay, BookedParty {
  id: string;
  guest: string;
  address?: GuestAddress;
  guestCardNumber?: string | null;
  status: BookingStatus;
  terms: Pick<BookingTerms, 'resortTax'>;
  resortTaxExemptGuests?: number | null;
}

/** Nights of paying guests at one rate: two guests for three nights are six. */
export interface RateShare {
  rateCents: Cents;
  guestNights: number;
  cents: Cents;
}

export interface ResortTaxRow {
  id: string;
  guest: string;
  address: GuestAddress;
  guestCardNumber?: string | null;
  stay: Stay;
  /** Of the stay, within the period. */
  nights: number;
  guests: number;
  taxedGuests: number;
  shares: RateShare[];
  cents: Cents;
}

/** One share per rate, the highest first. */
export function byRate(shares: readonly Omit<RateShare, 'cents'>[]): RateShare[] {
  const taxed = shares.filter(({ guestNights }) => guestNights > 0);
  const rates = [...new Set(taxed.map(({ rateCents }) => rateCents))].sort((a, b) => b - a);
  return rates.map((rateCents) => {
    const same = taxed.filter((share) => share.rateCents === rateCents);
    const guestNights = sum(same.map((share) => share.guestNights));
    return { rateCents, guestNights, cents: guestNights * rateCents };
  });
}

export const totalCents = (rows: readonly { cents: Cents }[]): Cents =>
  sum(rows.map(({ cents }) => cents));

/** The nights that begin from `from` to `to`, both included, at each booking's own rates. */
export function resortTaxList(
  bookings: readonly TaxedBooking[],
  from: Day,
  to: Day,
): ResortTaxRow[] {
  const rows = bookings.filter(isFirm).flatMap((booking) => {
    const part = partWithin(stayOf(booking), from, addDays(to, 1));
    if (!part) return [];
    const rule = booking.terms.resortTax;
    const taxed = taxedGuests(partyOf(booking), rule, booking.resortTaxExemptGuests ?? 0);
    const shares = byRate(
      nightsOf(part).map((night) => ({
        rateCents: resortTaxRate(night, rule),
        guestNights: taxed,
      })),
    );
    return {
      id: booking.id,
      guest: booking.guest,
      address: booking.address ?? {},
      guestCardNumber: booking.guestCardNumber,
      stay: stayOf(booking),
      nights: countNights(part),
      guests: booking.numberOfGuests,
      taxedGuests: taxed,
      shares,
      cents: totalCents(shares),
    };
  });
  return rows.sort((a, b) => a.stay.checkIn.localeCompare(b.stay.checkIn));
}
