import { checkInSummary } from '#domain/arrival/check-in';
import { registrationLines } from '#domain/arrival/registration';
import { BOOKING_STATUS_LABELS } from '#domain/bookings/booking-values';
import {
  COMMUNICATION_TYPE_LABELS,
  CONTACT_SOURCE_LABELS,
  CONTACT_STATUS_LABELS,
} from '#domain/contacts/contact-values';
import { fullName } from '#domain/contacts/full-name';
import { postalAddress } from '#domain/contacts/postal-address';
import { addressesOf } from '#domain/contacts/same-person';
import { writeStayNote } from '#domain/contacts/stay-in-note';
import { formatDay, formatInstant, formatStay } from '#domain/days/format-day';
import { invoiceTitle } from '#domain/invoices/issued-invoices';
import { formatEuros } from '#domain/money/cents';
import { PAYMENT_KIND_LABELS } from '#domain/payments/payment-values';
import { formatMonth, ratingText } from '#domain/reviews/review-values';
import { stayOf } from '#domain/stays/booked-stay';
import type { Row } from '../../data/rows';
import type { Dossier } from './dossier';

const facts = (values: Record<string, string | number | null | undefined>) =>
  Object.entries(values)
    .filter(([, value]) => value != null && value !== '')
    .map(([label, value]) => `${label}: ${value}`)
    .join('\n');

const section = (title: string, blocks: readonly string[]) =>
  blocks.length > 0 ? [`${title}\n${'='.repeat(title.length)}`, ...blocks] : [];

const aboutPerson = (contact: Row<'Contact'>) =>
  facts({
    Name: fullName(contact),
    'E-Mail': addressesOf(contact).join(', '),
    Telefon: contact.phone,
    Anschrift: postalAddress(contact).join(', '),
    Status: CONTACT_STATUS_LABELS[contact.status],
    Quelle: CONTACT_SOURCE_LABELS[contact.source],
    Reisewunsch: writeStayNote(contact).replaceAll('\n', ', '),
    'Erste Nachricht': contact.originalMessage,
    Notizen: contact.notes,
    'Gespeichert seit': formatInstant(contact.createdAt),
  });

const aboutBooking = (booking: Dossier['bookings'][number]) =>
  facts({
    Aufenthalt: formatStay(stayOf(booking)),
    Status: BOOKING_STATUS_LABELS[booking.status],
    Gäste: booking.numberOfGuests,
    'Alter der Kinder': booking.childAges.join(', '),
    Gesamtpreis: booking.totalPrice == null ? null : formatEuros(booking.totalPrice),
    Extras: booking.services.map(({ quantity, name }) => `${quantity} × ${name}`).join(', '),
    Zahlungen: booking.payments
      .filter(({ voidedAt }) => !voidedAt)
      .map(
        (p) => `${PAYMENT_KIND_LABELS[p.kind]} ${formatEuros(p.amount)} (${formatDay(p.paidOn)})`,
      )
      .join(', '),
    Rechnungen: booking.invoices.map(invoiceTitle).join(', '),
    Wünsche: booking.specialRequests,
    'Check-in': checkInSummary(booking.checkIn ?? {}).join(', '),
    Gästekarte: booking.guestCardNumber,
    Notizen: booking.notes,
  });

const aboutRegistrations = (booking: Dossier['bookings'][number]) =>
  booking.registrationForms.map((form) =>
    facts(
      Object.fromEntries(
        registrationLines(booking, form).map(({ label, value }) => [label, value]),
      ),
    ),
  );

const aboutReview = (review: Row<'Review'>) =>
  facts({
    Aufenthalt: formatMonth(review.stayMonth),
    Geschrieben: formatInstant(review.writtenAt),
    'Gewählter Name': review.name,
    Gesamteindruck: ratingText(review.rating),
    Bewertung: review.text,
    'Veröffentlichung erlaubt': review.mayPublish ? 'ja' : 'nein',
    Veröffentlicht: review.isPublished ? 'ja' : 'nein',
    Antwort: review.answer,
  });

const aboutRequest = (request: Row<'BookingRequest'>) =>
  facts({
    Zeit: formatInstant(request.createdAt),
    Name: fullName(request),
    Aufenthalt: formatStay(stayOf(request)),
    Gäste: request.numberOfGuests,
  });

const aboutMessage = (message: Dossier['communications' | 'spam'][number]) =>
  facts({
    Art: 'type' in message ? COMMUNICATION_TYPE_LABELS[message.type] : 'Als Spam eingestuft',
    Zeit: formatInstant(('sentAt' in message && message.sentAt) || message.createdAt),
    Betreff: message.subject,
    Text: message.content,
  });

/** The part of an export that a guest can read. */
export function dossierText(
  name: string,
  dossier: Dossier,
  omittedFiles: readonly string[],
  now: Date,
): string {
  return [
    `Gespeicherte Daten zu ${name}, Stand ${formatInstant(now)}`,
    'Dies ist eine Übersicht. Jedes gespeicherte Feld steht in der Datei daten.json.',
    ...section('Person', dossier.contact ? [aboutPerson(dossier.contact)] : []),
    ...section('Buchungen', dossier.bookings.map(aboutBooking)),
    ...section('Meldescheine', dossier.bookings.flatMap(aboutRegistrations)),
    ...section('Angeforderte Buchungslinks', dossier.bookingRequests?.map(aboutRequest) ?? []),
    ...section('Bewertungen', dossier.reviews?.map(aboutReview) ?? []),
    ...section('Nachrichten', [...dossier.communications, ...dossier.spam].map(aboutMessage)),
    ...section('Dateien, die in diesem Archiv fehlen', omittedFiles),
  ].join('\n\n');
}
