import { countNights, type Day } from '../days/day';
import { formatDayWithWeekday, formatNights } from '../days/format-day';
import { formatCents, toCents } from '../money/cents';
import { quoteStay } from '../pricing/quote';
import type { Tariff } from '../pricing/tariff';
import type { PublicSettings } from '../settings/public-settings';
import type { PlaceholderValues } from './placeholders';
import { SENDER_NAME, UNKNOWN_FIRST_NAME } from './sender-name';

/** A booking, or the stay that a message asks for. */
export interface ReplyStay {
  checkInDate?: Day | null;
  checkOutDate?: Day | null;
  guestCount?: number | null;
  childAges?: number[] | null;
  /** Only a booking has these. Its price is the agreed one, or none; never today's tariff. */
  booked?: { totalPrice?: number | null; checkinTime: string; checkoutTime: string };
}

export interface ReplyFacts {
  contact?: { firstName: string; lastName: string };
  stay?: ReplyStay;
  tariffs: readonly Tariff[];
  settings: PublicSettings;
  website: string;
}

function priceOf({ stay = {}, tariffs, settings }: ReplyFacts): number | undefined {
  const { checkInDate: checkIn, checkOutDate: checkOut, guestCount: guests, booked } = stay;
  if (booked) return booked.totalPrice == null ? undefined : toCents(booked.totalPrice);
  if (!checkIn || !checkOut || !guests) return undefined;
  const request = { checkIn, checkOut, guests, childAges: stay.childAges ?? [] };
  return quoteStay(request, tariffs, settings)?.accommodationCents;
}

/** What is not known stays undefined, so that its placeholder remains for the host to fill in. */
export function replyValues(facts: ReplyFacts): PlaceholderValues {
  const { contact, stay = {}, settings, website } = facts;
  const { checkInDate: checkIn, checkOutDate: checkOut, guestCount: guests } = stay;
  const named = contact?.firstName === UNKNOWN_FIRST_NAME ? undefined : contact;
  const times = stay.booked ?? settings.sameDayTurnover;
  const price = priceOf(facts);
  return {
    name: named && `${named.firstName} ${named.lastName}`.trim(),
    vorname: named?.firstName,
    nachname: named?.lastName,
    anreise: checkIn ? formatDayWithWeekday(checkIn) : undefined,
    abreise: checkOut ? formatDayWithWeekday(checkOut) : undefined,
    naechte: checkIn && checkOut ? formatNights(countNights({ checkIn, checkOut })) : undefined,
    personen: guests ? `${guests} ${guests === 1 ? 'Person' : 'Personen'}` : undefined,
    preis: price === undefined ? undefined : formatCents(price),
    checkin: times.checkinTime,
    checkout: times.checkoutTime,
    website,
    gastgeber: settings.hosts.names || SENDER_NAME,
  };
}

/** The booking that a mail is most likely about: the next one that stands, or else the last. */
export function currentBooking<Booking extends { status: string; checkOutDate: Day }>(
  bookings: readonly Booking[],
  today: Day,
): Booking | undefined {
  const standing = bookings
    .filter(({ status }) => status !== 'CANCELLED' && status !== 'NO_SHOW')
    .sort((a, b) => a.checkOutDate.localeCompare(b.checkOutDate));
  return standing.find(({ checkOutDate }) => checkOutDate >= today) ?? standing.at(-1);
}
