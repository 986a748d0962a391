import { randomUUID } from 'node:crypto';
import { addHours, addMinutes, getUnixTime } from 'date-fns';
import { wishOf } from '#domain/contacts/wish';
import { bookingLinkLetter } from '#domain/instant/instant-letters';
import type { Wanted } from '#domain/instant/request-input';
import { LIMITS } from '#domain/limits';
import { ALL, type Row } from '../../data/rows';
import { addContact } from '../../shared/contacts/add-contact';
import { findContactByAddress } from '../../shared/contacts/contact-addresses';
import { linkOf } from '../../shared/guest/guest-file';
import { linkAhead } from '../../shared/guest/links';
import { idFrom } from '../../shared/ids';
import { queueMail } from '../../shared/outbox/queue-mail';
import type { Queued } from '../../shared/outbox/queued';
import type { Transaction } from '../../shared/transaction';

type Request = Row<'BookingRequest'>;
type Asked = Wanted & Pick<Request, 'shownTotalCents'>;

/** Within this time the same request is a second click. Later, the guest is missing the mail. */
const REPEAT_MINUTES = 5;
/** Long enough to read a mail, and short enough for the hosts to keep their promise of an answer. */
const UNOPENED_MINUTES = 60;

const repeatKey = ({ email, checkInDate, checkOutDate, numberOfGuests, childAges }: Wanted) =>
  `booking-request/${idFrom(email, checkInDate, checkOutDate, [numberOfGuests, childAges].join())}`;

export async function repeatedRequest(tx: Transaction, asked: Asked): Promise<Request | undefined> {
  const claim = await tx.get('Claim', repeatKey(asked));
  if (!claim?.ownerId || (claim.purgeAt ?? 0) <= getUnixTime(tx.now)) return undefined;
  const request = await tx.get('BookingRequest', claim.ownerId);
  return request?.answer ? undefined : request;
}

/** Anyone can type any address, so a known contact stays exactly as it is. */
async function contactFor(tx: Transaction, asked: Asked): Promise<Row<'Contact'>> {
  const { firstName, lastName, email } = asked;
  return (
    (await findContactByAddress(tx, email)) ??
    addContact(tx, {
      ...{ firstName, lastName, email },
      ...wishOf({ ...asked, guestCount: asked.numberOfGuests }),
      subject: 'Sofortbuchung',
      source: 'CONTACT_FORM',
      status: 'ANFRAGE',
    })
  );
}

/** Holds no night. */
export async function storeRequest(tx: Transaction, asked: Asked): Promise<Request> {
  const id = randomUUID();
  const { id: contactId } = await contactFor(tx, asked);
  const purgeAt = getUnixTime(addMinutes(tx.now, REPEAT_MINUTES));
  tx.put('Claim', { id: repeatKey(asked), ownerId: id, purgeAt });
  linkAhead(tx, id, contactId);
  return tx.put('BookingRequest', {
    ...asked,
    id,
    contactId,
    expiresAt: addHours(tx.now, LIMITS.instantLinkHours).toISOString(),
    handOverAt: addMinutes(tx.now, UNOPENED_MINUTES).toISOString(),
    listKey: ALL,
  });
}

/** One mail per request, however often this is called. */
export async function mailLink(
  tx: Transaction,
  request: Request,
  signature: string,
): Promise<Queued> {
  const token = (await tx.get('GuestRecord', request.id))?.token ?? undefined;
  const { body, ...letter } = bookingLinkLetter(request, { link: linkOf({ token }), signature });
  return queueMail(tx, {
    ...letter,
    id: idFrom('booking-link', request.id),
    to: request.email,
    contactId: request.contactId,
    text: body,
    automatic: true,
  });
}
