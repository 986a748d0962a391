import { addMinutes, max } from 'date-fns';
import { overlaps, staySpan } from '#domain/availability/day-parts';
import { priceChangeNote } from '#domain/instant/instant-letters';
import { ALREADY_BOOKED, OBSTACLES, REPLACED } from '#domain/instant/obstacles';
import { LIMITS } from '#domain/limits';
import { quoteStay } from '#domain/pricing/quote';
import { partyOf, stayOf } from '#domain/stays/booked-stay';
import type { Row } from '../../data/rows';
import { GUEST, SYSTEM } from '../../shared/actors';
import { makeBooking } from '../../shared/bookings/make-booking';
import { refreshAllFeeds } from '../../shared/calendars/refresh-stale-feeds';
import { loadHouse, type House } from '../../shared/guest/describe-booking';
import { openGuestFile } from '../../shared/guest/guest-file';
import { settleOffer } from '../../shared/guest/settle-offer';
import { signatureOf } from '../../shared/guest/write-to-guest';
import { stayObstacle, takenAround, type Situation } from '../../shared/instant/find-obstacle';
import { isFulfilled, turnIntoEnquiry } from '../../shared/instant/hand-over';
import {
  claimMailbox,
  countOffer,
  dailyObstacle,
  unpaidBookingOf,
} from '../../shared/instant/instant-limits';
import { getRow } from '../../shared/tables';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';

type Request = Row<'BookingRequest'>;

/** A guest who asked twice for about the same nights must not stand in their own way. */
async function withdrawEarlierTry(tx: Transaction, request: Request, house: House): Promise<void> {
  const earlier = await unpaidBookingOf(tx, request);
  if (earlier?.contactId !== request.contactId) return;
  if (!overlaps(staySpan(stayOf(earlier)), staySpan(stayOf(request)))) return;
  const file = await openGuestFile(tx, earlier.id);
  const replaced = await tx.get('BookingRequest', earlier.id);
  if (!replaced || file.stage !== 'OFFERED' || !file.offer?.bookableUntil) return;
  await settleOffer(tx, file, house, { outcome: 'WITHDRAWN', actor: SYSTEM });
  tx.put('BookingRequest', { ...replaced, handOverAt: null, answer: REPLACED });
}

async function makeOffer(tx: Transaction, request: Request, { tariffs, settings }: House) {
  const { id, contactId, checkInDate, checkOutDate, numberOfGuests, childAges } = request;
  const taken = await takenAround(tx, request);
  const quote = quoteStay({ ...stayOf(request), ...partyOf(request), taken }, tariffs, settings);
  const holdUntil = addMinutes(tx.now, LIMITS.instantHoldMinutes).toISOString();
  const booking = { id, contactId, checkInDate, checkOutDate, numberOfGuests, childAges };
  await makeBooking(tx, { ...booking, holdUntil }, GUEST, 'Sofortbuchung begonnen');
  tx.put('Offer', {
    id,
    message: priceChangeNote(request.shownTotalCents, quote?.grandTotalCents),
    offeredAt: tx.now.toISOString(),
    bookableUntil: max([request.expiresAt, holdUntil]).toISOString(),
    createdBy: SYSTEM.id,
  });
  await Promise.all([countOffer(tx), claimMailbox(tx, request)]);
  tx.put('BookingRequest', { ...request, handOverAt: request.enquiredAt ? null : holdUntil });
}

async function open(tx: Transaction, id: string, house: House & Situation): Promise<void> {
  const stored = await tx.get('BookingRequest', id);
  const contact = await tx.get('Contact', stored?.contactId ?? '');
  if (!stored || stored.openedAt || !contact || contact.deletingSince) return;
  const request = { ...stored, openedAt: tx.now.toISOString() };

  const refusal =
    new Date(request.expiresAt) <= tx.now ? OBSTACLES.linkExpired : await dailyObstacle(tx);
  if (!refusal) await withdrawEarlierTry(tx, request, house);
  if (await isFulfilled(tx, request)) {
    tx.put('BookingRequest', { ...request, handOverAt: null, answer: ALREADY_BOOKED });
    return;
  }
  const obstacle =
    refusal ??
    (await stayObstacle(tx, request, house)) ??
    ((await unpaidBookingOf(tx, request)) && OBSTACLES.oneAtATime);
  if (obstacle) await turnIntoEnquiry(tx, request, obstacle, signatureOf(house));
  else await makeOffer(tx, request, house);
}

/**
 * The request behind a link, if there is one. The first call makes it an offer or an enquiry, and
 * no later one changes it: the nights are held once, on however many devices the link is opened.
 */
export async function openRequest(token: string): Promise<Request | undefined> {
  const id = (await getRow('GuestLink', token))?.bookingId ?? '';
  const request = await getRow('BookingRequest', id);
  if (!request || request.openedAt) return request;
  const [house, portalWarnings] = await Promise.all([loadHouse(), refreshAllFeeds()]);
  await transact((tx) => open(tx, id, { ...house, portalWarnings }));
  return getRow('BookingRequest', id);
}
