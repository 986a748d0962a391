import { randomUUID } from 'node:crypto';

/** Shorthands for tests that need guests and bookings. */
export function bookingDesk({ admin, visitor }) {
  const addContact = (input) =>
    admin.call('createContact', {
      input: {
        firstName: 'Erika',
        lastName: 'Mustermann',
        email: `${randomUUID()}@example.org`,
        ...input,
      },
    });

  const book = async (checkInDate, checkOutDate, input) =>
    admin.call('createBooking', {
      input: {
        contactId: input?.contactId ?? (await addContact()).id,
        checkInDate,
        checkOutDate,
        numberOfGuests: 2,
        status: 'CONFIRMED',
        ...input,
      },
    });

  return {
    addContact,
    book,
    reload: ({ id }) => admin.call('getBooking', { id }),
    update: ({ id }, input, caller = admin) =>
      caller.call('updateBooking', { input: { id, ...input } }),
    pay: ({ id, createdAt }, kind, amount, input) =>
      admin.call('recordPayment', {
        input: {
          bookingId: id,
          kind,
          amount,
          paidOn: createdAt.slice(0, 10),
          method: 'BANK_TRANSFER',
          ...input,
        },
      }),
    /** What a guest sees as taken between two days, as `from/to`. */
    taken: async (from, to) =>
      (await visitor.call('getAvailability', { from, to })).taken.map(
        ({ fromDay, toDay }) => `${fromDay}/${toDay}`,
      ),
  };
}
