import { bookingDesk } from './bookings';

export const IBAN = 'DE89370400440532013000';
export const ADDRESS = {
  firstName: 'Erika',
  lastName: 'Mustermann',
  street: 'Musterweg 1',
  postalCode: '12345',
  city: 'Musterstadt',
};

/** Shorthands for tests of offers and the guest's page. */
export function offerDesk(backend) {
  const { admin, visitor } = backend;
  const desk = bookingDesk(backend);
  const view = ({ token }, childAges) => visitor.call('getGuestPage', { token, childAges });
  const saveSetting = (settingKey, value) =>
    admin.call('saveSetting', { input: { settingKey, settingValue: JSON.stringify(value) } });

  return {
    ...desk,
    view,
    saveSetting,
    openBankAccount: () =>
      saveSetting('bankAccount', { accountHolder: 'Jörg Müstermann', iban: IBAN }),
    async offer(checkInDate, checkOutDate, input) {
      const contact = input?.contactId
        ? await admin.call('getContact', { id: input.contactId })
        : await desk.addContact({ status: 'ANFRAGE' });
      const sent = await admin.call('sendOffer', {
        input: { contactId: contact.id, checkInDate, checkOutDate, numberOfGuests: 2, ...input },
      });
      return { ...sent, id: sent.bookingId, contact };
    },
    /** Opens the page and accepts what it shows, unless `input` has an older fingerprint. */
    async accept(offer, input) {
      const fingerprint =
        input?.fingerprint ?? (await view(offer, input?.childAges)).offer.fingerprint;
      return visitor.call('answerOffer', {
        input: { token: offer.token, accept: true, ...ADDRESS, fingerprint, ...input },
      });
    },
    link: async ({ id }, action = 'CREATE') => ({
      id,
      ...(await admin.call('saveGuestLink', { input: { bookingId: id, action } })),
    }),
    mailsTo: async ({ email }) =>
      (await backend.mails()).filter(({ recipients }) => recipients.includes(email)),
    /** Frees every night and empties the mailbox. */
    async startOver(time) {
      await backend.clearFaults();
      for (const model of ['Booking', 'Occupancy', 'CalendarFeed', 'ImportedStay']) {
        const table = backend.table(model);
        await Promise.all((await table.all()).map(({ id }) => table.remove({ id })));
      }
      await backend.clearMailbox();
      await backend.setClock(time);
    },
    statusOf: async ({ id }) => (await admin.call('getContact', { id })).status,
  };
}
