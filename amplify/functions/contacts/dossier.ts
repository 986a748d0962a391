import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import { requestsOf } from '../../shared/instant/erase-requests';
import { outboxOfAddress } from '../../shared/outbox/erase-outbox';
import { getRow, getRows, queryRows } from '../../shared/tables';
import { byAddresses, detachedMessagesOf, messagesOf, outboxOf, spamFrom } from './contact-records';
import { refuseWhileMerging } from './merge-begin';
import { reviewsBy } from './reviews-by';

/** What is stored about a booking's offer, mails and check-in. The link is a key, so it stays out. */
async function exportGuestRecords(bookingId: string) {
  const [offer, record, checkIn, registration] = await Promise.all([
    getRow('Offer', bookingId),
    getRow('GuestRecord', bookingId),
    getRow('CheckIn', bookingId),
    getRow('Registration', bookingId),
  ]);
  return {
    offer: offer ?? null,
    automaticSteps: record?.steps ?? [],
    checkIn: checkIn ?? null,
    registrationForms: registration?.forms ?? [],
  };
}

async function bookingRecords(booking: Row<'Booking'>) {
  const [payments, services, invoices, history, guestRecords] = await Promise.all([
    getRows('Payment', booking.paymentIds),
    getRows('BookingService', booking.serviceIds),
    getRows('Invoice', booking.invoiceIds),
    queryRows('BookingEvent', { index: 'byBooking', key: ['bookingId', booking.id] }),
    exportGuestRecords(booking.id),
  ]);
  return { ...booking, payments, services, invoices, history, ...guestRecords };
}

/** Every record that is about the contact. */
export async function loadDossier(id: string) {
  const contact = await getRow('Contact', id);
  if (!contact) throw new Refusal('NOT_FOUND', 'Kontakt nicht gefunden.');
  refuseWhileMerging(contact);
  const [timeline, detached, spam, readRecords, userStatuses, bookings] = await Promise.all([
    messagesOf(id),
    byAddresses(contact, detachedMessagesOf),
    byAddresses(contact, spamFrom),
    queryRows('UserReadStatus', { index: 'byContact', key: ['contactId', id] }),
    queryRows('ContactUserStatus', { index: 'byContact', key: ['contactId', id] }),
    getRows('Booking', contact.bookingIds).then((rows) => Promise.all(rows.map(bookingRecords))),
  ]);
  const communications = [...detached, ...timeline].sort((a, b) =>
    a.createdAt.localeCompare(b.createdAt),
  );
  // A letter's words are those of its timeline entry, but for the link and the key code.
  const outbox = (
    await Promise.all([outboxOf(contact), byAddresses(contact, outboxOfAddress)])
  ).flat();
  const [reviews, bookingRequests] = await Promise.all([reviewsBy(id), requestsOf(id)]);
  return {
    contact,
    communications,
    outbox,
    spam,
    readRecords,
    userStatuses,
    bookings,
    bookingRequests,
    reviews,
  };
}

type OfContact = Awaited<ReturnType<typeof loadDossier>>;

/** Of a deleted contact there are only messages. */
export type Dossier = Pick<OfContact, 'communications' | 'spam' | 'bookings'> & Partial<OfContact>;
