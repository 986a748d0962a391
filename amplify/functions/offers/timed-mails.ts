import { accountOf } from '#domain/bookings/account';
import { isFromPortal } from '#domain/bookings/booking-values';
import { fullName } from '#domain/contacts/full-name';
import { berlinDay } from '#domain/days/berlin-time';
import { formatDay } from '#domain/days/format-day';
import { formatCents } from '#domain/money/cents';
import { transferOf } from '#domain/offers/guest-figures';
import { transferText } from '#domain/offers/guest-wording';
import { STAY_PAYMENTS } from '#domain/payments/payment-values';
import { stayOf } from '#domain/stays/booked-stay';
import { clockText } from '#domain/texts/wording';
import { dueMails, mailKey } from '#domain/timed-mails/due-mails';
import { fillGuestMail, type GuestValues } from '#domain/timed-mails/guest-placeholders';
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

const isReceived = ({ kind, voidedAt }: Row<'Payment'>) =>
  !voidedAt && STAY_PAYMENTS.includes(kind);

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
    lacksDeposit: account.due?.kind === 'DEPOSIT',
    lastPayment: last && { paidOn: last.paidOn, recordedOn: berlinDay(last.createdAt) },
  };
  return dueMails(facts, house.guestMails, stepKeys(record), now);
}

function valuesFor(kind: TimedMailKind, file: GuestFile, house: House): GuestValues {
  const { booking, contact } = file;
  const account = accountOf(booking, berlinDay(file.now));
  const openCents = Math.max(0, account.openCents);
  const deposit =
    kind !== 'balanceReminder' && account.due?.kind === 'DEPOSIT' ? account.due : undefined;
  const due = deposit ?? { cents: openCents, on: account.balanceDueOn };
  const transfer = transferOf(booking, due.cents, house.bank);
  const taxIsOpen = account.resortTaxOpenCents > 0;
  return {
    name: fullName(contact),
    vorname: contact.firstName || fullName(contact),
    nachname: contact.lastName || fullName(contact),
    anreise: formatDay(booking.checkInDate),
    abreise: formatDay(booking.checkOutDate),
    checkin: clockText(booking.terms.checkinTime),
    checkout: clockText(booking.terms.checkoutTime),
    betrag: formatCents(due.cents),
    faellig: formatDay(due.on),
    bezahlt: formatCents(account.paidCents),
    offen: formatCents(openCents),
    gaestebeitrag: taxIsOpen ? formatCents(account.resortTaxOpenCents) : '',
    ueberweisung: transfer ? transferText(transfer) : '',
    anreisehinweise: house.guestMails.arrivalInformation,
    zugang: house.guestMails.accessInformation,
    link: linkOf(file) ?? '',
    gastgeber: signatureOf(house),
  };
}

/** Decides again on the booking as it is now: the index that named it may lag behind a cancellation. */
async function sendIfDue(tx: Transaction, bookingId: string, kind: TimedMailKind, house: House) {
  const open = await openGuestFile(tx, bookingId);
  if (!open.contact.email || !mailsDueFor(open, house).includes(kind)) return;
  // A link that the hosts revoked stays revoked.
  const file = open.record?.revokedAt ? open : await ensureLink(tx, open);
  const mail = fillGuestMail(house.guestMails[kind], valuesFor(kind, file, house));
  await writeToGuest(tx, file, mailKey(kind, stayOf(file.booking)), {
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
