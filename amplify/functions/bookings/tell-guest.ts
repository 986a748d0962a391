import { berlinDay } from '#domain/days/berlin-time';
import { guestNews } from '#domain/offers/guest-news';
import { lastPageDay } from '#domain/offers/guest-stage';
import type { Row } from '../../data/rows';
import type { Actor } from '../../shared/actors';
import type { BookingFile } from '../../shared/bookings/booking-file';
import { loadHouse, type House } from '../../shared/guest/describe-booking';
import { openGuestFile, type GuestFile } from '../../shared/guest/guest-file';
import { ensureLink } from '../../shared/guest/links';
import { recordOutcome } from '../../shared/guest/settle-offer';
import { noteStep } from '../../shared/guest/steps';
import { hostsConfirmedKey, writeToGuest } from '../../shared/guest/write-to-guest';
import { mailWarnings, type Queued } from '../../shared/outbox/queued';
import type { Transaction } from '../../shared/transaction';
import { newsLetter } from './news-letter';

interface Save {
  before?: BookingFile;
  after: Row<'Booking'>;
  actor: Actor;
  notifyGuest: boolean | null | undefined;
}

/** The host has decided about the confirmation, so the schedule must not add one for the offer. */
async function adoptOffer(tx: Transaction, file: GuestFile, house: House): Promise<GuestFile> {
  if (!file.offer || file.offer.outcome) return file;
  const { offer } = await recordOutcome(tx, file, house, 'ACCEPTED_BY_PHONE');
  if (offer) await noteStep(tx, file.booking.id, hostsConfirmedKey(offer));
  return openGuestFile(tx, file.booking.id);
}

/** A link that the hosts revoked stays revoked, and a closed page gets none. */
function withLink(tx: Transaction, file: GuestFile): Promise<GuestFile> | GuestFile {
  const { booking, contact, record, now } = file;
  if (berlinDay(now) > lastPageDay(booking.checkOutDate)) return { ...file, token: undefined };
  const isRevoked = record?.revokedAt && record.contactId === contact.id;
  return contact.email && !isRevoked ? ensureLink(tx, file) : file;
}

async function queueNews(
  tx: Transaction,
  { before, after, actor, notifyGuest }: Save,
): Promise<Queued | undefined> {
  const news = guestNews(before?.booking, after);
  if (!news || notifyGuest == null || after.guestErasedAt) return undefined;
  const mayHaveOffer = news === 'CONFIRMATION' && before;
  if (!notifyGuest && !mayHaveOffer) return undefined;

  const [opened, house] = await Promise.all([openGuestFile(tx, after.id), loadHouse()]);
  const settled = mayHaveOffer ? await adoptOffer(tx, opened, house) : opened;
  if (!notifyGuest) return undefined;
  const file = await withLink(tx, settled);
  const letter = await newsLetter(news, before ?? file, file, house);
  return writeToGuest(tx, file, `news/${after.version}`, letter, actor.id);
}

const STILL_PENDING = 'Der Gast hat keine E-Mail bekommen, weil die Buchung ausstehend ist.';

/**
 * Queues what a save means for the guest, in its transaction: no change without its mail, and none
 * twice, since a repeated save changes nothing. Call it last. What it returns gives the notices for
 * the host, once the transaction is over and the mail has been tried.
 */
export async function tellGuest(tx: Transaction, save: Save): Promise<() => string[]> {
  if (save.notifyGuest && save.after.status === 'PENDING') return () => [STILL_PENDING];
  const mail = await queueNews(tx, save);
  return () => mailWarnings(mail);
}
