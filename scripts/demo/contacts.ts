import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import type { Demo } from '.';

export const order = 20;

export default async function addContacts({ admin, visitor }: Demo): Promise<void> {
  const today = berlinDay(new Date());
  const stay = (inDays: number, nights: number) => ({
    checkInDate: addDays(today, inDays),
    checkOutDate: addDays(today, inDays + nights),
  });
  const add = (input: object) => admin.call<{ id: string }>('createContact', { input });
  const log = (input: object) => admin.call('saveContactCommunication', { input });

  await add({
    firstName: 'Wanda',
    lastName: 'Wartemuster',
    email: 'wanda.wartemuster@example.org',
    status: 'WARTELISTE',
    source: 'EMAIL',
    ...stay(21, 5),
    guestCount: 2,
    originalMessage: 'Falls in dieser Woche doch noch etwas frei wird, kommen wir gern.',
  });

  // The Bundesnetzagentur keeps these numbers free for use in fiction.
  const { id: contactId } = await add({
    firstName: 'Jürgen',
    lastName: 'Mustermüller',
    phone: '030 23125 101',
    communicationPreference: 'PHONE',
    status: 'INTERESSENT',
    source: 'PHONE',
  });
  await log({ contactId, type: 'PHONE_CALL', content: 'Fragt, wo zwei Fahrräder stehen können.' });
  const { checkInDate, checkOutDate } = stay(140, 7);
  await log({
    contactId,
    type: 'NOTE',
    content: `Anreise: ${checkInDate}\nAbreise: ${checkOutDate}\nGäste: 2\n\nMeldet sich wieder.`,
  });
  await log({ contactId, type: 'NOTE', isPersonal: true, content: 'Am besten abends anrufen.' });

  await visitor.call('submitEnquiry', {
    input: {
      firstName: 'Erika',
      lastName: 'Mustermann',
      email: 'erika.mustermann@example.org',
      phone: '030 23125 102',
      subject: 'booking',
      ...stay(80, 7),
      guestCount: 3,
      childAges: [2],
      wantsTravelCot: true,
      message: 'Moin! Wir möchten mit unserer Tochter eine Woche ans Meer. Ist dann noch frei?',
    },
  });
}
