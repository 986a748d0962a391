import { fullName } from '#domain/contacts/full-name';
import { berlinDay } from '#domain/days/berlin-time';
import { answerTo, OBSTACLES } from '#domain/instant/obstacles';
import type { GuestPage } from '#domain/offers/guest-page';
import { bookingNumber } from '#domain/payments/girocode';
import type { Row } from '../../data/rows';
import type { House } from '../../shared/guest/describe-booking';
import type { GuestFile } from '../../shared/guest/guest-file';

type Request = Row<'BookingRequest'>;

/** The page of a request that never became an offer. It shows nothing of the stored contact. */
export function requestPage(request: Request, { settings }: House): GuestPage {
  const { checkInDate, checkOutDate, numberOfGuests, childAges } = request;
  const { checkinTime, checkoutTime } = settings.sameDayTurnover;
  return {
    ...{ checkInDate, checkOutDate, numberOfGuests, childAges, checkinTime, checkoutTime },
    stage: request.enquiredAt ? 'EXPIRED' : 'WITHDRAWN',
    requestAnswer: request.answer,
    today: berlinDay(new Date()),
    bookingNumber: bookingNumber(request.id),
    guestName: fullName(request),
    hostPhone: settings.hosts.phone,
    hostEmail: settings.hosts.email,
    menu: [],
    orders: [],
    invoices: [],
  };
}

/** Why an offer of the server's has ended, where the guest did not end it. */
export function answerOnceEnded({ stage, offer }: GuestFile, request: Request): string | undefined {
  if (!offer?.bookableUntil) return undefined;
  if (stage === 'EXPIRED') return request.answer ?? answerTo(OBSTACLES.linkExpired);
  return (stage === 'WITHDRAWN' && request.answer) || undefined;
}
