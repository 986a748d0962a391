import { formatDayWithWeekday } from '../days/day-wording';
import { formatStay } from '../days/format-day';
import { LIMITS } from '../limits';
import { formatCents, type Cents } from '../money/cents';
import type { LetterWords, Sender } from '../offers/guest-letters';
import { partyText } from '../offers/guest-wording';
import { stayOf } from '../stays/booked-stay';
import type { Wanted } from './request-input';

// Anyone can have these sent to any address, so they repeat nothing typed, not even the name.

type Trip = Omit<Wanted, 'firstName' | 'lastName' | 'email'>;

const tripLines = (trip: Trip) =>
  [
    `Anreise: ${formatDayWithWeekday(trip.checkInDate)}`,
    `Abreise: ${formatDayWithWeekday(trip.checkOutDate)}`,
    `Gäste: ${partyText(trip)}`,
  ].join('\n');

const letter = (signature: string, paragraphs: string[]) =>
  [
    'Moin,',
    ...paragraphs,
    `Herzliche Grüße von der Küste\n${signature}`,
    'Falls Sie gar nicht bei uns buchen wollten, können Sie diese E-Mail einfach löschen.',
  ].join('\n\n');

export function bookingLinkLetter(trip: Trip, { link, signature }: Sender): LetterWords {
  return {
    linkLabel: 'Buchung abschließen',
    subject: `Ihr Link zum Buchen der Lüttje Koje, ${formatStay(stayOf(trip))}`,
    body: letter(signature, [
      'schön, dass Sie zu uns kommen möchten! Es fehlt nur noch ein Schritt.',
      tripLines(trip),
      `Hier sehen Sie Preis und Bedingungen und können verbindlich buchen:\n${link}`,
      `Noch ist nichts gebucht oder reserviert. Sobald Sie den Link öffnen, halten wir die Wohnung ${LIMITS.instantHoldMinutes} Minuten für Sie frei. Er gilt ${LIMITS.instantLinkHours} Stunden. Buchen Sie nicht, behandeln wir Ihren Wunsch als unverbindliche Anfrage.`,
    ]),
  };
}

export function enquiryInsteadLetter(trip: Trip, answer: string, signature: string): LetterWords {
  return {
    subject: `Ihre Anfrage an die Lüttje Koje, ${formatStay(stayOf(trip))}`,
    body: letter(signature, [`vielen Dank für Ihr Interesse! ${answer}`, tripLines(trip)]),
  };
}

/** Both are the price that anyone would pay, so a returning guest's discount is no change. */
export function priceChangeNote(
  shownCents: Cents | null | undefined,
  currentCents: Cents | undefined,
): string | undefined {
  if (shownCents == null || shownCents === currentCents) return undefined;
  return `Der Preis hat sich geändert, seit Sie im Kalender ${formatCents(shownCents)} gesehen haben. Es gilt der Gesamtpreis auf dieser Seite.`;
}
