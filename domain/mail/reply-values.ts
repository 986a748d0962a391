import { isFirm } from '../bookings/booking-values';
import { countNights, type Day } from '../days/day';
import { formatNights } from '../days/format-day';
import { formatDayWithWeekday } from '../days/day-wording';
import { LIMITS } from '../limits';
import { formatCents, toCents } from '../money/cents';
import { quoteStay } from '../pricing/quote';
import type { Circumstances } from '../pricing/stay-rules';
import { tariffOn, type Tariff } from '../pricing/tariff';
import type { PublicSettings } from '../settings/public-settings';
import { countText } from '../texts/wording';
import type { PlaceholderValues } from './placeholders';
import type { ReplyTemplates } from './reply-templates';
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

export interface ReplyFacts extends Circumstances {
  contact?: { firstName: string; lastName: string };
  stay?: ReplyStay;
  tariffs: readonly Tariff[];
  settings: PublicSettings;
  website: string;
}

function priceOf({
  stay = {},
  tariffs,
  settings,
  taken,
  isReturning,
}: ReplyFacts): number | undefined {
  const { checkInDate: checkIn, checkOutDate: checkOut, guestCount: guests, booked } = stay;
  if (booked) return booked.totalPrice == null ? undefined : toCents(booked.totalPrice);
  if (!checkIn || !checkOut || !guests) return undefined;
  const request = {
    checkIn,
    checkOut,
    guests,
    childAges: stay.childAges ?? [],
    taken,
    isReturning,
  };
  // The apartment has no price for more people than it takes; the hosts must name one themselves.
  if (guests > (tariffOn(checkIn, tariffs)?.maxGuests ?? LIMITS.bookingGuests)) return undefined;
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
    vorname: named && (named.firstName || named.lastName),
    nachname: named?.lastName,
    anreise: checkIn ? formatDayWithWeekday(checkIn) : undefined,
    abreise: checkOut ? formatDayWithWeekday(checkOut) : undefined,
    naechte: checkIn && checkOut ? formatNights(countNights({ checkIn, checkOut })) : undefined,
    personen: guests ? countText(guests, 'Person', 'Personen') : undefined,
    preis: price === undefined ? undefined : formatCents(price),
    checkin: times.checkinTime,
    checkout: times.checkoutTime,
    website,
    gastgeber: settings.hosts.names || SENDER_NAME,
  };
}

/**
 * The template to use for dates that are asked for and not booked. None that promises them is used
 * for taken dates, nor while nobody knows whether they are free.
 */
export function templateFor<Name extends string>(
  chosen: Name,
  isFree: boolean | undefined,
): Name | 'unavailable' | undefined {
  if (isFree || (chosen !== 'availabilityInquiry' && chosen !== 'bookingConfirmation'))
    return chosen;
  return isFree === false ? 'unavailable' : undefined;
}

interface BookingFacts {
  status: string;
  checkInDate: Day;
  checkOutDate: Day;
  createdAt: string;
}

/**
 * Thanks are for the last stay that has begun. Anything else is about the next confirmed stay, or
 * else the newest pending one, since an offer that lapsed stays pending.
 */
export function bookingFor<Booking extends BookingFacts>(
  template: keyof ReplyTemplates,
  bookings: readonly Booking[],
  today: Day,
): Booking | undefined {
  if (template === 'availabilityInquiry' || template === 'unavailable') return undefined;
  const firm = bookings.filter(isFirm).sort((a, b) => a.checkInDate.localeCompare(b.checkInDate));
  if (template === 'thankYou') return firm.findLast(({ checkInDate }) => checkInDate <= today);
  const pending = bookings
    .filter(({ status }) => status === 'PENDING')
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  return [...firm, ...pending].find(({ checkOutDate }) => checkOutDate > today);
}
