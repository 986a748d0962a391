import { ALREADY_BOOKED, answerTo, OBSTACLES } from '#domain/instant/obstacles';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import { SYSTEM } from '../../shared/actors';
import { reviseBooking } from '../../shared/bookings/revise-booking';
import type { House } from '../../shared/guest/describe-booking';
import type { GuestFile } from '../../shared/guest/guest-file';
import { settleOffer } from '../../shared/guest/settle-offer';
import { signatureOf } from '../../shared/guest/write-to-guest';
import { calendarObstacle, stayObstacle, type Situation } from '../../shared/instant/find-obstacle';
import { isFulfilled, turnIntoEnquiry } from '../../shared/instant/hand-over';
import { claimMailbox, holdsNights, unpaidBookingOf } from '../../shared/instant/instant-limits';
import type { Transaction } from '../../shared/transaction';

// What accepting takes on top where no host made the offer.

type Request = Row<'BookingRequest'>;

/** While the nights are held, the offer is a promise. Afterwards every rule applies anew. */
async function obstacleTo(tx: Transaction, file: GuestFile, request: Request, house: Situation) {
  const check = holdsNights(file.booking, tx.now) ? calendarObstacle : stayObstacle;
  return (
    (await check(tx, file.booking, house)) ??
    ((await unpaidBookingOf(tx, request)) && OBSTACLES.oneAtATime)
  );
}

/** Where the offer cannot be accepted, ends it. The refusal is thrown after the commit. */
export async function endIfObstructed(
  tx: Transaction,
  file: GuestFile,
  request: Request,
  house: House & Situation,
): Promise<Refusal | undefined> {
  if (await isFulfilled(tx, request)) {
    await settleOffer(tx, file, house, { outcome: 'WITHDRAWN', actor: SYSTEM });
    tx.put('BookingRequest', { ...request, handOverAt: null, answer: ALREADY_BOOKED });
    return new Refusal('DUPLICATE', ALREADY_BOOKED);
  }
  const obstacle = await obstacleTo(tx, file, request, house);
  if (!obstacle || !file.offer) return undefined;
  tx.put('Offer', { ...file.offer, bookableUntil: tx.now.toISOString() });
  await reviseBooking(tx, file, { holdUntil: null }, SYSTEM, 'Sofortbuchung wurde zur Anfrage');
  await turnIntoEnquiry(tx, request, obstacle, signatureOf(house));
  return new Refusal(obstacle === OBSTACLES.taken ? 'CONFLICT' : 'FAILED', answerTo(obstacle));
}

export async function noteBooked(tx: Transaction, request: Request): Promise<void> {
  await claimMailbox(tx, request);
  tx.put('BookingRequest', { ...request, handOverAt: null, unseenSince: tx.now.toISOString() });
  const contact = await tx.get('Contact', request.contactId);
  const { enquiredAt } = request;
  // The booking answers the enquiry that its request had become, but nothing else that waits.
  const waitsOnlyForThis =
    contact?.awaitingReplySince === enquiredAt && contact?.lastContactedAt === enquiredAt;
  if (contact && enquiredAt && waitsOnlyForThis)
    tx.put('Contact', { ...contact, awaitingReplySince: null });
}
