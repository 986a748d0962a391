import { randomUUID } from 'node:crypto';
import { userStatusId } from '#amplify/shared/contacts/user-status-id';
import { berlinDay } from '#domain/days/berlin-time';
import { addDays, yearOf } from '#domain/days/day';
import { searchable } from '#domain/mail/stored-mail';
import type { Backend } from '../../harness/start-backend';

type Row = Record<string, unknown>;

export interface Size {
  contacts: number;
  messages: number;
  bookings: number;
}

export const GUEST_NAME = 'Mustermann';
const NAMES = ['Müller', 'Schmidt', 'Janssen', 'de Vries', 'Güneş', 'Wróblewski', 'Becker'];
const TEXT = 'Moin, wir kommen gern wieder an die Küste und freuen uns auf Deich und Watt. '.repeat(
  6,
);
/** Only one of the oldest mails has it. */
export const RARE_WORD = 'Bollerwagen';
const UPCOMING = 20;
const DAYS_PER_BOOKING = 7;
const HOUR_MS = 3_600_000;

/** The part that is alike at every size: one guest with ten mails and the coming bookings. */
async function addPresent({ admin, receiveMail, now }: Backend) {
  const today = berlinDay(now());
  const email = 'erika.mustermann@example.org';
  const { id: contactId } = await admin.call<{ id: string }>('createContact', {
    input: { firstName: 'Erika', lastName: GUEST_NAME, email },
  });
  for (let n = 1; n <= 10; n += 1) {
    await receiveMail(
      `From: ${email}\r\nSubject: Urlaub ${n}\r\nContent-Type: text/plain; charset=utf-8\r\n\r\n${n}. ${TEXT}`,
    );
  }

  async function book(week: number): Promise<string> {
    const checkInDate = addDays(today, week * DAYS_PER_BOOKING);
    const stay = { checkInDate, checkOutDate: addDays(checkInDate, 5), numberOfGuests: 2 };
    const { id, resortTaxAmount } = await admin.call<{ id: string; resortTaxAmount: number }>(
      'createBooking',
      {
        input: {
          ...stay,
          contactId,
          status: week < 0 ? 'COMPLETED' : 'CONFIRMED',
          agreedPrice: 500,
        },
      },
    );
    const pay = (kind: string, amount: number) =>
      admin.call('recordPayment', {
        input: { bookingId: id, kind, amount, paidOn: today, method: 'BANK_TRANSFER' },
      });
    await pay('FINAL', 500);
    // Or each copy of the past stay would be a task in "Heute".
    if (week < 0) await pay('RESORT_TAX', resortTaxAmount);
    return id;
  }
  const pastBookingId = await book(-1);
  const bookingId = await book(1);
  for (let week = 2; week <= UPCOMING; week += 1) await book(week);
  return { contactId, bookingId, pastBookingId };
}

/** Forty made-up words, some common and some rare among 20,000: alike mails would flatter a search. */
const ownWords = (mail: number): string =>
  Array.from({ length: 40 }, (_, n) => {
    const rank = Math.floor(20_000 ** ((Math.imul(mail * 40 + n, 0x9e3779b1) >>> 0) / 2 ** 32));
    return (Math.imul(rank, 0x85ebca6b) >>> 0).toString(36);
  }).join(' ');

const copies = (count: number, make: (n: number) => Row): Row[] =>
  Array.from({ length: count }, (_, n) => ({ id: randomUUID(), ...make(n) }));

/**
 * Fills a backend. The present goes through the API. The past is copies of those rows, since
 * ten times the size means a longer history and not a fuller calendar.
 */
export async function fill(backend: Backend, size: Size) {
  const present = await addPresent(backend);
  const { table, now, admin } = backend;
  const hoursAgo = (hours: number) => new Date(now().getTime() - hours * HOUR_MS).toISOString();
  const longAgo = (n: number) => hoursAgo(30 * 24 + n * 4);
  const sample = async (model: string, field: string, value: string) => {
    const { id, ...row } = (await table(model).all()).find((one) => one[field] === value) ?? {};
    return row;
  };

  const contact = await sample('Contact', 'id', present.contactId);
  const contacts = copies(size.contacts, (n) => ({
    ...contact,
    lastName: `${NAMES[n % NAMES.length]} ${n}`,
    email: `gast${n}@example.org`,
    phone: `0171 ${1_000_000 + n}`,
    status: n % 3 === 0 ? 'GAST' : 'ANFRAGE',
    awaitingReplySince: undefined,
    bookingIds: [],
    createdAt: longAgo(n * 10),
    updatedAt: longAgo(n * 10),
  }));
  const owner = (n: number) => contacts[n % contacts.length] ?? {};

  const mail = await sample('ContactCommunication', 'type', 'EMAIL_RECEIVED');
  const mails = copies(size.messages, (n) => {
    const { id: contactId, email, lastName } = owner(n);
    const content = `${TEXT} ${ownWords(n)} ${n === size.messages - 300 ? RARE_WORD : ''}`;
    return {
      ...mail,
      ...{ contactId, content, emailFrom: email },
      searchText: searchable(String(lastName), String(email), content),
      createdAt: longAgo(n),
      updatedAt: longAgo(n),
    };
  });

  const booking = await sample('Booking', 'id', present.pastBookingId);
  const arrival = (n: number) => addDays(String(booking.checkInDate), -(n + 1) * DAYS_PER_BOOKING);
  const bookings = copies(size.bookings - UPCOMING, (n) => ({
    ...booking,
    contactId: owner(n).id,
    checkInDate: arrival(n),
    checkOutDate: addDays(arrival(n), 5),
    paymentIds: [randomUUID()],
    createdAt: `${yearOf(arrival(n))}-01-01T12:00:00.000Z`,
  }));
  const payment = await sample('Payment', 'bookingId', present.pastBookingId);
  const event = await sample('BookingEvent', 'bookingId', present.pastBookingId);

  await table('Contact').put(contacts);
  await table('ContactCommunication').put(mails);
  await table('Booking').put(bookings);
  await table('Payment').put(
    bookings.map(({ id, paymentIds, checkInDate }) => ({
      ...payment,
      id: String(paymentIds),
      bookingId: id,
      paidOn: checkInDate,
    })),
  );
  await table('BookingEvent').put(
    copies(bookings.length, (n) => ({ ...event, bookingId: bookings[n]?.id })),
  );
  await table('ContactUserStatus').put(
    copies(contacts.length, (n) => ({
      id: userStatusId(String(admin.userId), String(owner(n).id)),
      contactId: owner(n).id,
      userId: admin.userId,
      readCount: contact.incomingCount,
      unreadCount: 0,
    })),
  );
  // As it has every day while these years passed.
  await backend.runSchedule('lists');
  return present;
}
