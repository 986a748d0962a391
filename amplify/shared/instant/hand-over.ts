import { randomUUID } from 'node:crypto';
import { enquiryInsteadLetter } from '#domain/instant/instant-letters';
import { answerTo, asEnquiry, type Obstacle } from '#domain/instant/obstacles';
import type { Wanted } from '#domain/instant/request-input';
import { enquiryNotice } from '#domain/mail/notices';
import type { Row } from '../../data/rows';
import { storeEnquiry } from '../enquiries/store-enquiry';
import { queueMail } from '../outbox/queue-mail';
import { queueNotice } from '../outbox/queue-notice';
import type { Transaction } from '../transaction';
import { holdsNights } from './instant-limits';

type Request = Row<'BookingRequest'>;

export async function notifyOfEnquiry(
  tx: Transaction,
  wanted: Wanted,
  cause: string,
  contactId: string,
): Promise<void> {
  const enquiry = asEnquiry(wanted, cause);
  await queueNotice(tx, enquiryNotice(enquiry, contactId, enquiry.message), { contactId });
}

export async function mailAnswer(
  tx: Transaction,
  wanted: Wanted & { contactId: string },
  obstacle: Obstacle,
  signature: string,
): Promise<void> {
  const { subject, body: text } = enquiryInsteadLetter(wanted, answerTo(obstacle), signature);
  const { email: to, contactId } = wanted;
  await queueMail(tx, { id: randomUUID(), to, contactId, subject, text, automatic: true });
}

/** The guest has these very nights already, by another link or from the hosts. */
export async function isFulfilled(tx: Transaction, request: Request): Promise<boolean> {
  const bookingIds = (await tx.get('Contact', request.contactId))?.bookingIds ?? [];
  return (await tx.getAll('Booking', bookingIds)).some(
    (booking) =>
      booking.id !== request.id &&
      booking.checkInDate === request.checkInDate &&
      booking.checkOutDate === request.checkOutDate &&
      holdsNights(booking, tx.now),
  );
}

/** Gives the hosts a stored request as an enquiry, unless it is still waiting for them as one. */
export async function handOver(tx: Transaction, request: Request, cause: string): Promise<Request> {
  const contact = await tx.get('Contact', request.contactId);
  const isWaiting = request.enquiredAt && contact?.awaitingReplySince;
  if (!contact || contact.deletingSince || isWaiting)
    return tx.put('BookingRequest', { ...request, handOverAt: null });
  // The hosts may have mended the address.
  const wanted = { ...request, email: contact.email ?? request.email };
  const stored = await storeEnquiry(tx, asEnquiry(wanted, cause));
  if (stored) await notifyOfEnquiry(tx, wanted, cause, stored.id);
  const enquiredAt = tx.now.toISOString();
  return tx.put('BookingRequest', { ...request, handOverAt: null, enquiredAt });
}

/** Ends a request whose link was opened. The guest reads why on the page and in a mail. */
export async function turnIntoEnquiry(
  tx: Transaction,
  request: Request,
  obstacle: Obstacle,
  signature: string,
): Promise<void> {
  await handOver(tx, { ...request, answer: answerTo(obstacle) }, obstacle.toHosts);
  await mailAnswer(tx, request, obstacle, signature);
}
