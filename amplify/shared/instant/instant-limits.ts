import { addHours, getUnixTime } from 'date-fns';
import { bookingEntry, isInForce } from '#domain/availability/occupancy';
import { berlinDay, berlinInstant } from '#domain/days/berlin-time';
import { OBSTACLES, type Obstacle } from '#domain/instant/obstacles';
import { LIMITS } from '#domain/limits';
import { mailboxOf } from '#domain/outbox/daily-caps';
import type { Row } from '../../data/rows';
import { idFrom } from '../ids';
import type { Transaction } from '../transaction';

type Request = Row<'BookingRequest'>;

// Only an opened link counts, or a script without a mailbox could use up the day for everyone.
const dayKey = (tx: Transaction) => `instant-offers-on/${berlinDay(tx.now)}`;
const offersToday = async (tx: Transaction) => (await tx.get('Counter', dayKey(tx)))?.value ?? 0;

export async function dailyObstacle(tx: Transaction): Promise<Obstacle | undefined> {
  return (await offersToday(tx)) >= LIMITS.instantOffersPerDay ? OBSTACLES.enoughToday : undefined;
}

export async function countOffer(tx: Transaction): Promise<void> {
  const value = (await offersToday(tx)) + 1;
  tx.put('Counter', { id: dayKey(tx), value, purgeAt: getUnixTime(addHours(tx.now, 48)) });
}

const mailboxKey = ({ email }: Request) => `instant-booking/${idFrom(mailboxOf(email))}`;

export function holdsNights(booking: Row<'Booking'>, now: Date): boolean {
  const entry = bookingEntry(booking);
  return Boolean(entry && isInForce(entry, now)) && booking.checkOutDate >= berlinDay(now);
}

/** The other booking of this kind with which the request's mailbox holds nights without having paid. */
export async function unpaidBookingOf(
  tx: Transaction,
  request: Request,
): Promise<Row<'Booking'> | undefined> {
  const latestId = (await tx.guard('Claim', mailboxKey(request)))?.ownerId;
  const latest = latestId && latestId !== request.id && (await tx.get('Booking', latestId));
  return latest && !latest.paidAmount && holdsNights(latest, tx.now) ? latest : undefined;
}

/** A key, so that two links of one mailbox cannot both get through. */
export async function claimMailbox(tx: Transaction, request: Request): Promise<void> {
  const id = mailboxKey(request);
  await tx.get('Claim', id);
  const purgeAt = getUnixTime(berlinInstant(request.checkOutDate, '23:59'));
  tx.put('Claim', { id, ownerId: request.id, purgeAt });
}
