import { isFirm, type BookingStatus } from '../bookings/booking-values';
import { berlinDay, berlinInstant } from '../days/berlin-time';
import { addDays, earlier, type Day } from '../days/day';
import { PAGE_OPEN_DAYS_AFTER_DEPARTURE, type GuestStage, type OfferOutcome } from './offer-values';

interface StagedBooking {
  status: BookingStatus;
  holdUntil?: string | null;
  confirmedOn?: Day | null;
}

/** The booking leads: whatever the hosts change there, the offer follows without a second write. */
export function guestStage(
  booking: StagedBooking,
  offer: { outcome?: OfferOutcome | null; bookableUntil?: string | null } | null | undefined,
  now: Date,
): GuestStage {
  const outcome = offer?.outcome;
  if (isFirm(booking)) return 'BOOKED';
  if (booking.status !== 'PENDING') {
    const endedAsOffer = outcome === 'DECLINED' || outcome === 'WITHDRAWN';
    return endedAsOffer && !booking.confirmedOn ? outcome : 'CANCELLED';
  }
  if (!offer || outcome) return 'PENDING';
  const isOpen = [booking.holdUntil, offer.bookableUntil].some((end) => end && new Date(end) > now);
  return isOpen ? 'OFFERED' : 'EXPIRED';
}

/** An offer runs to the end of its last day, but never beyond the day of arrival. */
export function offerDeadline(now: Date, validDays: number, checkIn: Day): Date {
  return berlinInstant(earlier(addDays(berlinDay(now), validDays), checkIn), '23:59');
}

export const lastPageDay = (checkOut: Day): Day =>
  addDays(checkOut, PAGE_OPEN_DAYS_AFTER_DEPARTURE);

export const guestPagePath = (token: string): string => `/gast/${token}`;
