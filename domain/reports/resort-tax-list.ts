import { type BookingTerms } from '../bookings/booking-terms';
import { partyOf, stayOf, type BookedParty, type BookedStay } from '../stays/booked-stay';
import { isFirm, type BookingStatus } from '../bookings/booking-values';
import { addDays, countNights, type Day, type Stay } from '../days/day';
import { toCsv } from '../exports/csv';
import type { Cents } from '../money/cents';
import { resortTax, taxedGuests } from '../pricing/resort-tax';
import { partWithin } from './monthly-figures';

export interface TaxedBooking extends BookedStay, BookedParty {
  id: string;
  guest: string;
  status: BookingStatus;
  terms: Pick<BookingTerms, 'resortTax'>;
  resortTaxExemptGuests?: number | null;
}

export interface ResortTaxRow {
  id: string;
  guest: string;
  stay: Stay;
  /** Of the stay, within the period. */
  nights: number;
  guests: number;
  taxedGuests: number;
  cents: Cents;
}

/** The nights that begin from `from` to `to`, both included, at each booking's own rates. */
export function resortTaxList(
  bookings: readonly TaxedBooking[],
  from: Day,
  to: Day,
): ResortTaxRow[] {
  const rows = bookings.filter(isFirm).flatMap((booking) => {
    const part = partWithin(stayOf(booking), from, addDays(to, 1));
    if (!part) return [];
    const basis = [
      partyOf(booking),
      booking.terms.resortTax,
      booking.resortTaxExemptGuests ?? 0,
    ] as const;
    return {
      id: booking.id,
      guest: booking.guest,
      stay: stayOf(booking),
      nights: countNights(part),
      guests: booking.numberOfGuests,
      taxedGuests: taxedGuests(...basis),
      cents: resortTax(part, ...basis),
    };
  });
  return rows.sort((a, b) => a.stay.checkIn.localeCompare(b.stay.checkIn));
}

export function resortTaxCsv(rows: readonly ResortTaxRow[]): string {
  return toCsv<ResortTaxRow>(
    {
      Gast: ({ guest }) => guest,
      Anreise: ({ stay }) => ({ day: stay.checkIn }),
      Abreise: ({ stay }) => ({ day: stay.checkOut }),
      'Nächte im Zeitraum': ({ nights }) => nights,
      Personen: ({ guests }) => guests,
      Beitragspflichtig: (row) => row.taxedGuests,
      Gästebeitrag: ({ cents }) => ({ cents }),
    },
    rows,
  );
}
