import { checkInRequest } from '../arrival/check-in';
import {
  fillPlaceholders,
  placeholdersIn,
  type MailTemplate,
  type Placeholder,
} from '../mail/placeholders';
import { reviewRequest } from '../reviews/review-letters';

const EXAMPLE_LINK = 'https://example.org/gast/…';

export const GUEST_PLACEHOLDERS = [
  { name: 'name', label: 'Name des Gastes', example: 'Erika Mustermann' },
  { name: 'vorname', label: 'Vorname', example: 'Erika' },
  { name: 'nachname', label: 'Nachname', example: 'Mustermann' },
  { name: 'anreise', label: 'Anreise', example: '03.07.2027' },
  { name: 'abreise', label: 'Abreise', example: '10.07.2027' },
  { name: 'checkin', label: 'Check-in ab', example: '15:00 Uhr' },
  { name: 'checkout', label: 'Check-out bis', example: '11:00 Uhr' },
  { name: 'betrag', label: 'Fälliger Betrag', example: '249,90 €' },
  { name: 'faellig', label: 'Fällig am', example: '08.03.2027' },
  { name: 'bezahlt', label: 'Bisher bezahlt', example: '249,90 €' },
  { name: 'offen', label: 'Insgesamt offen', example: '583,10 €' },
  { name: 'gaestebeitrag', label: 'Offener Gästebeitrag', example: '49,00 €' },
  {
    name: 'ueberweisung',
    label: 'Bankverbindung',
    example:
      'Empfänger: Max Mustermann\nIBAN: DE89 3704 0044 0532 0130 00\nVerwendungszweck: Buchung 7F3A9C Anreise 03.07.2027',
  },
  { name: 'anreisehinweise', label: 'Anfahrt und Parken', example: '(Ihre Hinweise zur Anfahrt)' },
  { name: 'zugang', label: 'Schlüssel und WLAN', example: '(Ihre Hinweise zum Schlüssel)' },
  { name: 'link', label: 'Link zur Gästeseite', example: EXAMPLE_LINK },
  {
    name: 'anmeldung',
    label: 'Bitte um den Check-in (nur zur Anreise)',
    example: checkInRequest(EXAMPLE_LINK),
  },
  {
    name: 'bewertung',
    label: 'Bitte um Bewertung (nur im Dank)',
    example: reviewRequest(EXAMPLE_LINK),
  },
  { name: 'gastgeber', label: 'Ihre Namen', example: 'Max und Mia Mustermann' },
] as const satisfies readonly Placeholder[];

/** Empty where the booking has no such thing. */
export type GuestValues = Record<(typeof GUEST_PLACEHOLDERS)[number]['name'], string>;

type Values = Readonly<Record<string, string | undefined>>;

/** Not after "z. B.", "ca." or a day's number. */
const BETWEEN_SENTENCES = /(?<=(?:\p{L}{3}|\}\})[.!?]) +(?=[\p{Lu}{])/u;

function withoutGaps(paragraph: string, values: Values): string {
  const isWhole = (text: string) => placeholdersIn(text).every((name) => values[name] !== '');
  const lines = paragraph.split('\n');
  const kept = lines.map((line, index) => {
    const next = lines[index + 1] ?? '';
    const sentences = line.split(BETWEEN_SENTENCES);
    // "So überweisen Sie:" goes with what it announces.
    if (line.trimEnd().endsWith(':') && !isWhole(next.split(BETWEEN_SENTENCES)[0] ?? ''))
      sentences.pop();
    return sentences.filter(isWhole).join(' ');
  });
  return kept.filter((line) => line.trim()).join('\n');
}

/** Nobody reads these mails before they go, so a sentence that lacks a value is left out. */
export function fillGuestMail({ subject, body }: MailTemplate, values: Values): MailTemplate {
  const paragraphs = body
    .replaceAll('\r', '')
    .split(/\n\s*\n/)
    .map((paragraph) => withoutGaps(paragraph, values));
  return {
    subject: fillPlaceholders(subject, values).replace(/\s+/g, ' ').trim(),
    body: fillPlaceholders(paragraphs.filter(Boolean).join('\n\n'), values),
  };
}
