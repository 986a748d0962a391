import { checkInFor, checkInRequest } from '#domain/arrival/check-in';
import { accessText } from '#domain/arrival/house-guide';
import { accountOf } from '#domain/bookings/account';
import { isFromPortal } from '#domain/bookings/booking-values';
import { fullName } from '#domain/contacts/full-name';
import { berlinDay } from '#domain/days/berlin-time';
import { formatDay } from '#domain/days/format-day';
import type { MailTemplate } from '#domain/mail/placeholders';
import { withParagraph } from '#domain/mail/with-paragraph';
import { hasGuessedDay } from '#domain/payments/ledger';
import { STAY_PAYMENTS } from '#domain/payments/payment-values';
import { reviewRequest, withReviewRequest } from '#domain/reviews/review-letters';
import { stayOf } from '#domain/stays/booked-stay';
import { clockText } from '#domain/texts/wording';
import { dueMails, mailKey } from '#domain/timed-mails/due-mails';
import { fillGuestMail, type GuestValues } from '#domain/timed-mails/guest-placeholders';
import { mailSums } from '#domain/timed-mails/mail-sums';
import { obstacleTo } from '#domain/timed-mails/obstacles';
import type { TimedMailKind } from '#domain/timed-mails/timed-mail-kinds';
import type { Row } from '../../data/rows';
import type { House } from '../../shared/guest/describe-booking';
import { linkOf, openGuestFile, type GuestFile } from '../../shared/guest/guest-file';
import { stepKeys } from '../../shared/guest/steps';
import { signatureOf, writeToGuest } from '../../shared/guest/write-to-guest';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { ensureLink } from '../../shared/guest/links';

type Mailable = Pick<GuestFile, 'booking' | 'payments' | 'record' | 'now'>;

/** A guessed day may be that of the import, though the guest paid months ago. */
const isReceived = (payment: Row<'Payment'>) =>
  !payment.voidedAt && STAY_PAYMENTS.includes(payment.kind) && !hasGuessedDay(payment);

export function mailsDueFor(
  { booking, payments, record, now }: Mailable,
  house: House,
): TimedMailKind[] {
  const today = berlinDay(now);
  const account = accountOf(booking, today);
  const last = payments
    .filter(isReceived)
    .sort((a, b) => a.createdAt.localeCompare(b.createdAt))
    .at(-1);
  const facts = {
    ...account,
    ...stayOf(booking),
    status: booking.status,
    mailsMuted: Boolean(booking.mailsMuted),
    fromPortal: isFromPortal(booking),
    confirmedOn: booking.confirmedOn ?? today,
    lacksDeposit: account.due?.kinds[0] === 'DEPOSIT',
    lastPayment: last && { paidOn: last.paidOn, recordedOn: berlinDay(last.createdAt) },
  };
  return dueMails(facts, house.guestMails, stepKeys(record), now);
}

function valuesFor(
  kind: TimedMailKind,
  file: GuestFile,
  house: House,
  { isReviewed, isCheckedIn }: { isReviewed: boolean; isCheckedIn: boolean },
): GuestValues {
  const { booking, contact } = file;
  const link = linkOf(file) ?? '';
  return {
    name: fullName(contact),
    vorname: contact.firstName || fullName(contact),
    nachname: contact.lastName || fullName(contact),
    anreise: formatDay(booking.checkInDate),
    abreise: formatDay(booking.checkOutDate),
    checkin: clockText(booking.terms.checkinTime),
    checkout: clockText(booking.terms.checkoutTime),
    ...mailSums(kind, booking, house, berlinDay(file.now)),
    anreisehinweise: house.guestMails.arrivalInformation,
    zugang: accessText(house.guestMails),
    link,
    anmeldung: link && kind === 'arrival' && !isCheckedIn ? checkInRequest(link) : '',
    bewertung: link && kind === 'thanks' && !isReviewed ? reviewRequest(link) : '',
    gastgeber: signatureOf(house),
  };
}

/** The hosts' own wording asks for the check-in and the review too. */
function templateFor(kind: TimedMailKind, { guestMails }: House): MailTemplate {
  if (kind === 'arrival') return withParagraph(guestMails[kind], 'anmeldung');
  return kind === 'thanks' ? withReviewRequest(guestMails[kind]) : guestMails[kind];
}

/** Decides again on the booking as it is now: the index that named it may lag behind a cancellation. */
async function sendIfDue(tx: Transaction, bookingId: string, kind: TimedMailKind, house: House) {
  const open = await openGuestFile(tx, bookingId);
  if (!open.contact.email || !mailsDueFor(open, house).includes(kind)) return;
  // A link that the hosts revoked stays revoked.
  const isRevoked = open.record?.revokedAt && open.record.contactId === open.contact.id;
  const file = isRevoked ? open : await ensureLink(tx, open);
  const values = valuesFor(kind, file, house, {
    isReviewed: Boolean(await tx.get('Review', bookingId)),
    isCheckedIn: checkInFor(file.booking, await tx.get('CheckIn', bookingId)).isComplete,
  });
  const mail = fillGuestMail(templateFor(kind, house), values);
  // The same mail to the booking's next guest is another entry of the outbox.
  const key = `${mailKey(kind, stayOf(file.booking))}/${file.contact.id}`;
  await writeToGuest(tx, file, key, {
    ...mail,
    obstacle: obstacleTo(kind, mail, house.bank),
  });
}

export async function sendTimedMails(
  bookingId: string,
  kinds: readonly TimedMailKind[],
  house: House,
): Promise<void> {
  for (const kind of kinds) await transact((tx) => sendIfDue(tx, bookingId, kind, house));
}
