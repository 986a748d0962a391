import { greeting } from '../contacts/greeting';
import { stayOf } from '../stays/booked-stay';
import { formatInstant, formatStay } from '../days/format-day';
import { formatDayWithWeekday } from '../days/day-wording';
import type { MailTemplate } from '../mail/placeholders';
import { formatCents } from '../money/cents';
import { clockText } from '../texts/wording';
import type { GuestPage } from './guest-page';
import {
  cancellationText,
  creditText,
  instalmentLines,
  NO_WITHDRAWAL,
  partyText,
  priceRows,
  transferText,
} from './guest-wording';

export interface Sender {
  /** None where the hosts have revoked it. */
  link: string | undefined;
  signature: string;
}

export interface LetterWords extends MailTemplate {
  /** For the button that the link becomes. */
  linkLabel?: string;
  /** In Markdown, to be enclosed. */
  terms?: string | null;
}

type Paragraph = string | null | undefined;

export function letter(page: GuestPage, sender: Sender, paragraphs: Paragraph[]): string {
  return [
    `${greeting(page.guestName)},`,
    ...paragraphs,
    `Herzliche Grüße von der Küste\n${sender.signature}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function stayLines(page: GuestPage): string {
  return [
    `Anreise: ${formatDayWithWeekday(page.checkInDate)}, ab ${clockText(page.checkinTime)}`,
    `Abreise: ${formatDayWithWeekday(page.checkOutDate)}, bis ${clockText(page.checkoutTime)}`,
    `Gäste: ${partyText(page)}`,
  ].join('\n');
}

export function priceLines({ price }: GuestPage): Paragraph {
  if (!price) return undefined;
  const rows = priceRows(price).map(
    ({ label, detail, cents }) => `${label}${detail ? `, ${detail}` : ''}: ${formatCents(cents)}`,
  );
  return [...rows, `Gesamtpreis: ${formatCents(price.totalCents)}`].join('\n');
}

/** What came in, what is open and how to pay it, or what the guest gets back. */
export function paymentParagraphs({ account, today }: GuestPage): Paragraph[] {
  if (!account) return [];
  return [
    instalmentLines(account, today).join('\n'),
    account.transfer && `So überweisen Sie:\n${transferText(account.transfer)}`,
    creditText(account),
  ];
}

export function offerLetter(page: GuestPage, sender: Sender): LetterWords {
  return {
    linkLabel: 'Angebot ansehen',
    subject: `Ihr Angebot für die Lüttje Koje, ${formatStay(stayOf(page))}`,
    body: letter(page, sender, [
      'schön, dass Sie zu uns kommen möchten! Die Lüttje Koje ist in Ihrem Zeitraum frei.',
      page.offer?.message,
      stayLines(page),
      priceLines(page),
      page.holdUntil &&
        `Wir halten die Wohnung bis zum ${formatInstant(page.holdUntil)} Uhr für Sie frei.`,
      sender.link &&
        `Hier können Sie das Angebot ansehen und buchen oder ablehnen:\n${sender.link}`,
    ]),
  };
}

/** The contract on a durable medium: what was agreed, what to pay, and the terms in full. */
export function confirmationLetter(page: GuestPage, sender: Sender): LetterWords {
  const { account, cancellation, terms } = page;
  const body = letter(page, sender, [
    `vielen Dank! Hiermit bestätigen wir Ihre Buchung ${page.bookingNumber}. Wir freuen uns auf Sie.`,
    stayLines(page),
    priceLines(page),
    account?.paidThrough && `Die Unterkunft bezahlen Sie über ${account.paidThrough}.`,
    ...paymentParagraphs(page),
    cancellation && `${cancellationText(cancellation)} ${NO_WITHDRAWAL}`,
    sender.link &&
      `Auf Ihrer Gästeseite sehen Sie Ihre Zahlungen und bestellen Frühstück und Extras:\n${sender.link}`,
    terms && 'Unsere Geschäftsbedingungen finden Sie im Anhang.',
  ]);
  return {
    subject: `Ihre Buchungsbestätigung für die Lüttje Koje, ${formatStay(stayOf(page))}`,
    body,
    terms,
  };
}

export function linkLetter(page: GuestPage, sender: Sender): MailTemplate {
  return {
    subject: `Ihre Gästeseite der Lüttje Koje, ${formatStay(stayOf(page))}`,
    body: letter(page, sender, [
      `auf Ihrer persönlichen Gästeseite finden Sie alles zu Ihrem Aufenthalt:\n${sender.link}`,
      'Sie brauchen dafür kein Konto. Bitte geben Sie den Link nur an Mitreisende weiter.',
    ]),
  };
}
