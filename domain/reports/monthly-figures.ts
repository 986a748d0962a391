import { revenueOf, type Accountable } from '../bookings/account';
import { stayOf, type BookedStay } from '../stays/booked-stay';
import { isFirm, type BookingSource } from '../bookings/booking-values';
import {
  countNights,
  daysBetween,
  earlier,
  later,
  makeDay,
  type Day,
  type Stay,
} from '../days/day';
import { roundCents, sum, toCents, type Cents } from '../money/cents';

export type ReportedBooking = Pick<Accountable, 'status' | 'basePrice' | 'servicesTotal'> &
  BookedStay & { source: BookingSource; commission?: number | null };

export interface Figures {
  nights: number;
  /** From 0 to 1. */
  occupancy: number;
  revenueCents: Cents;
  /** Accommodation per night, over the bookings that have a price. */
  averageNightCents: Cents | undefined;
  /** Arrivals by where the booking came from. */
  sources: Partial<Record<BookingSource, number>>;
}

/** The nights of a stay that begin from `from` up to, but not including, `until`. */
export function partWithin(stay: Stay, from: Day, until: Day): Stay | undefined {
  const part = { checkIn: later(stay.checkIn, from), checkOut: earlier(stay.checkOut, until) };
  return countNights(part) > 0 ? part : undefined;
}

/** Rounds the running total rather than the share, so the shares of a stay add up to the cent. */
export function shareOf(amount: Cents, stay: Stay, part: Stay): Cents {
  const upTo = (day: Day) =>
    roundCents((amount * daysBetween(stay.checkIn, day)) / countNights(stay));
  return upTo(part.checkOut) - upTo(part.checkIn);
}

/** A stay counts where its nights lie, so one over a month's or year's end is split. */
function figuresBetween(bookings: readonly ReportedBooking[], from: Day, until: Day): Figures {
  const parts = bookings.filter(isFirm).flatMap((booking) => {
    const stay = stayOf(booking);
    const part = partWithin(stay, from, until);
    return part ? [{ booking, stay, part, nights: countNights(part) }] : [];
  });
  const priced = parts.filter(({ booking }) => booking.basePrice != null);
  const rent = sum(
    priced.map(({ booking, stay, part }) => shareOf(toCents(booking.basePrice), stay, part)),
  );
  const nights = sum(parts.map((part) => part.nights));

  const sources: Figures['sources'] = {};
  for (const { booking } of parts.filter(({ stay }) => stay.checkIn >= from)) {
    sources[booking.source] = (sources[booking.source] ?? 0) + 1;
  }
  return {
    nights,
    occupancy: nights / daysBetween(from, until),
    revenueCents: sum(
      parts.map(({ booking, stay, part }) => shareOf(revenueOf(booking), stay, part)),
    ),
    averageNightCents:
      priced.length > 0 ? roundCents(rent / sum(priced.map((part) => part.nights))) : undefined,
    sources,
  };
}

export interface YearFigures {
  year: number;
  months: Figures[];
  total: Figures;
}

export function yearFigures(bookings: readonly ReportedBooking[], year: number): YearFigures {
  const months = (first: number, count: number) =>
    figuresBetween(bookings, makeDay(year, first, 1), makeDay(year, first + count, 1));
  return {
    year,
    months: Array.from({ length: 12 }, (_, n) => months(n + 1, 1)),
    total: months(1, 12),
  };
}
