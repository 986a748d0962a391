import type { MailTemplate } from '#domain/mail/placeholders';
import { signatureName } from '#domain/mail/sender-name';
import { confirmationLetter, type LetterWords, type Sender } from '#domain/offers/guest-letters';
import type { GuestPage } from '#domain/offers/guest-page';
import type { Row } from '../../data/rows';
import { environment } from '../environment';
import { idFrom } from '../ids';
import { queueMail, type GuestMail } from '../outbox/queue-mail';
import { withoutAddress, type Queued } from '../outbox/queued';
import type { Transaction } from '../transaction';
import { describeBooking, type House } from './describe-booking';
import { linkOf, type GuestFile } from './guest-file';
import { encloseTerms } from './terms-enclosure';

export const signatureOf = ({ settings }: House): string => signatureName(settings.hosts);

export async function composeLetter(
  file: GuestFile,
  house: House,
  letter: (page: GuestPage, sender: Sender) => LetterWords,
): Promise<GuestLetter> {
  const sender = { link: linkOf(file), signature: signatureOf(house) };
  const { terms, ...words } = letter(await describeBooking(file, house), sender);
  return { ...words, ...(terms && (await encloseTerms(terms, environment('SITE_URL')))) };
}

export type GuestLetter = MailTemplate &
  Pick<GuestMail, 'linkLabel' | 'appendix' | 'enclosures' | 'obstacle'>;

/**
 * Queues at most one mail per booking and key; call it after the transaction's last change to the
 * booking. A mail that no host sent is an automatic one, and its key becomes a step of the booking.
 */
export async function writeToGuest(
  tx: Transaction,
  { booking, contact }: GuestFile,
  key: string,
  { body, ...letter }: GuestLetter,
  sentBy?: string,
): Promise<Queued> {
  const id = idFrom('guest-mail', booking.id, key);
  if (!contact.email) return withoutAddress(id);
  return queueMail(tx, {
    ...letter,
    id,
    to: contact.email,
    text: body,
    contactId: contact.id,
    bookingId: booking.id,
    ...(sentBy ? { sentBy } : { automatic: true, stepKey: key }),
  });
}

export const confirmationKey = ({ closedAt }: Row<'Offer'>): string => `confirmation/${closedAt}`;

/** The step of hosts who confirmed an offer in a dialog, and there sent its mail or chose not to. */
export const hostsConfirmedKey = ({ closedAt }: Row<'Offer'>): string =>
  `hosts-confirmed/${closedAt}`;

export async function sendConfirmation(
  tx: Transaction,
  file: GuestFile,
  house: House,
): Promise<Queued | undefined> {
  if (!file.offer) return undefined;
  const letter = await composeLetter(file, house, confirmationLetter);
  return writeToGuest(tx, file, confirmationKey(file.offer), letter);
}
