import { expect, test } from 'vitest';
import { addDays } from '#domain/days/day';
import { useBackend } from '../support/backend';
import { bookingDesk } from '../support/bookings';

const backend = await useBackend({ now: '2031-01-01T12:00:00Z' });
const { addContact, book } = bookingDesk(backend);
const ROUNDS = 10;

test('ten kills amid enquiries and bookings lose nothing acknowledged and leave nothing half written', async () => {
  const { id: contactId } = await addContact();
  const acknowledged = { enquiries: [], bookings: [] };
  let count = 0;

  async function enquire() {
    const n = count++;
    const input = {
      firstName: 'Erika',
      lastName: 'Mustermann',
      email: `gast${n}@example.org`,
      message: 'Ist noch frei?',
    };
    await backend.visitor.from(`2001:db8:${n}::1`).call('submitEnquiry', { input });
    acknowledged.enquiries.push(input.email);
  }
  async function bookNextNight() {
    const day = addDays('2031-02-01', count++);
    acknowledged.bookings.push((await book(day, addDays(day, 1), { contactId })).id);
  }

  for (let round = 1; round <= ROUNDS; round += 1) {
    const goals = Object.values(acknowledged).map((list) => list.length + 1 + (round % 3));
    let killed;
    const stream = async (write) => {
      while (!killed) {
        await write().catch((error) => expect(killed, error.message).toBeDefined());
        // The other streams are in the middle of a write at this moment.
        if (Object.values(acknowledged).every((list, index) => list.length >= goals[index]))
          killed ??= backend.kill();
      }
    };
    await Promise.all([enquire, enquire, bookNextNight, bookNextNight].map(stream));
    await killed;
    await backend.restart();
  }

  const [contacts, messages, bookings, events, years] = await Promise.all(
    ['Contact', 'ContactCommunication', 'Booking', 'BookingEvent', 'Occupancy'].map((model) =>
      backend.table(model).all(),
    ),
  );
  const sorted = (rows, field) => rows.map((row) => row[field]).sort();
  expect(sorted(contacts, 'email')).toEqual(expect.arrayContaining(acknowledged.enquiries));
  expect(sorted(bookings, 'id')).toEqual(expect.arrayContaining(acknowledged.bookings));

  const enquirers = contacts.filter(({ id }) => id !== contactId);
  expect(
    sorted(
      messages.filter(({ type }) => type === 'ENQUIRY'),
      'contactId',
    ),
  ).toEqual(sorted(enquirers, 'id'));
  const ids = sorted(bookings, 'id');
  expect([
    ...new Set(
      sorted(
        years.flatMap(({ entries }) => entries),
        'ownerId',
      ),
    ),
  ]).toEqual(ids);
  expect(sorted(events, 'bookingId')).toEqual(ids);
  expect(contacts.find(({ id }) => id === contactId).bookingIds.sort()).toEqual(ids);
  expect(sorted(await backend.admin.list('bookingsByContact', { contactId }), 'id')).toEqual(ids);
}, 300_000);
