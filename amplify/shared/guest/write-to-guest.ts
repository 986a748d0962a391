import type { MailTemplate } from '#domain/mail/placeholders';
import { SENDER_NAME } from '#domain/mail/sender-name';
import { confirmationLetter, type Sender } from '#domain/offers/guest-letters';
import type { GuestPage } from '#domain/offers/guest-page';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import { environment } from '../environment';
import { idFrom } from '../ids';
import { sendMail } from '../mail/send-mail';
import { transact } from '../transact';
import { describeBooking, type House } from './describe-booking';
import { linkOf, type GuestFile } from './guest-file';
import { noteStep } from './steps';

export const signatureOf = ({ settings }: House): string => settings.hosts.names || SENDER_NAME;

export async function composeLetter(
  file: GuestFile,
  house: House,
  letter: (page: GuestPage, sender: Sender) => MailTemplate,
): Promise<MailTemplate> {
  return letter(await describeBooking(file, house), {
    link: linkOf(file),
    siteAddress: environment('SITE_URL'),
    signature: signatureOf(house),
  });
}

/** Sends at most once per booking and key. A mail that no host sent is an automatic one. */
export async function writeToGuest(
  { booking, contact }: GuestFile,
  key: string,
  { subject, body }: MailTemplate,
  sentBy?: string,
): Promise<void> {
  if (!contact.email) throw new Refusal('INVALID', 'Der Kontakt hat keine E-Mail-Adresse.');
  const { messageId } = await sendMail({
    id: idFrom('guest-mail', booking.id, key),
    to: contact.email,
    subject,
    text: body,
    contactId: contact.id,
    bookingId: booking.id,
    automatic: !sentBy,
    sentBy,
  });
  // Without a message id another run is at it, and may yet fail.
  if (messageId && !sentBy) await transact((tx) => noteStep(tx, booking.id, key));
}

export const confirmationKey = ({ closedAt }: Row<'Offer'>): string => `confirmation/${closedAt}`;

export async function sendConfirmation(file: GuestFile, house: House): Promise<void> {
  if (!file.offer) return;
  const letter = await composeLetter(file, house, confirmationLetter);
  await writeToGuest(file, confirmationKey(file.offer), letter);
}
