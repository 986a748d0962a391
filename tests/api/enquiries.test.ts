import { expect, test } from 'vitest';
import { useBackend } from '../support/backend';
import { bookingDesk } from '../support/bookings';

const backend = await useBackend({ now: '2031-05-10T08:00:00Z' });
const { admin, visitor } = backend;

let sources = 0;
const anySource = () => `203.0.113.${++sources}`;
const enquiry = (email, fields) => ({
  firstName: 'Erika',
  lastName: 'Mustermann',
  email,
  message: 'Ist die Wohnung frei?',
  ...fields,
});
const submit = (input, source = anySource()) =>
  visitor.from(source).call('submitEnquiry', { input });
const contactsAt = async (email) =>
  (await backend.table('Contact').all()).filter((contact) => contact.email === email);
const timeline = ({ id }) => admin.list('communicationsByContact', { contactId: id });

test('an enquiry is stored tidied, with the status and source that the server chooses', async () => {
  await submit(
    enquiry(' Erika.Eins@Example.ORG ', {
      firstName: '  Erika\r\nMaria ',
      subject: 'booking',
      checkInDate: '3.7.31',
      checkOutDate: '10.07.2031',
      guestCount: 3,
      childAges: [2],
      wantsTravelCot: true,
      phone: ' ',
    }),
  );
  const [contact] = await contactsAt('erika.eins@example.org');
  const stay = {
    checkInDate: '2031-07-03',
    checkOutDate: '2031-07-10',
    guestCount: 3,
    childAges: [2],
  };
  expect(await admin.call('getContact', { id: contact.id })).toMatchObject({
    ...stay,
    firstName: 'Erika Maria',
    phone: null,
    status: 'ANFRAGE',
    source: 'CONTACT_FORM',
    originalMessage: 'Ist die Wohnung frei?',
    incomingCount: 1,
  });
  expect(await timeline(contact)).toContainEqual(
    expect.objectContaining({ ...stay, type: 'ENQUIRY', specialRequests: 'Reisebett' }),
  );
});

test('a visitor cannot choose a status', async () => {
  await expect(submit(enquiry('status@example.org', { status: 'STAMMGAST' }))).rejects.toThrow(
    'status',
  );
  await submit(enquiry('status@example.org', { subject: 'question', checkInDate: '2031-07-03' }));
  expect(await contactsAt('status@example.org')).toMatchObject([{ status: 'NEUKONTAKT' }]);
});

test.each([
  [{ firstName: 'x'.repeat(101) }, 'höchstens 100 Zeichen'],
  [{ phone: '1'.repeat(41) }, 'höchstens 40 Zeichen'],
  [{ email: `${'x'.repeat(250)}@example.org` }, 'höchstens 254 Zeichen'],
  [{ message: 'x'.repeat(10_001) }, 'höchstens 10.000 Zeichen'],
  [{ message: ' \n ' }, 'Nachricht'],
  [{ email: 'a@example.org\nBcc: b@example.org' }, 'gültige E-Mail-Adresse'],
  [{ checkInDate: '2031-05-09' }, 'Vergangenheit'],
  [{ checkOutDate: '2031-05-09' }, 'Abreise liegt in der Vergangenheit'],
  [{ checkOutDate: '2031-07-10' }, 'auch Ihren Anreisetag'],
  [{ checkInDate: '2034-05-11' }, 'höchstens 3 Jahre'],
  [{ checkInDate: '2031-06-01', checkOutDate: '2032-06-01' }, 'höchstens 365 Nächte'],
  [{ checkInDate: '2031-06-01', checkOutDate: '2031-06-01' }, 'nach der Anreise'],
  [{ checkInDate: '03/07/2031' }, 'nicht eindeutig'],
  [{ guestCount: 1, childAges: [3, 5] }, 'mehr Kinder als Gäste'],
])('a wrong enquiry is refused in German (case %#)', async (fields, message) => {
  await expect(submit(enquiry('refused@example.org', fields))).rejects.toThrow(message);
  expect(await contactsAt('refused@example.org')).toEqual([]);
});

async function acknowledgementOf(email, fields) {
  await submit(
    enquiry(email, { checkInDate: '2031-07-20', checkOutDate: '2031-07-27', ...fields }),
  );
  await backend.clearFaults();
  const entries = await timeline((await contactsAt(email))[0]);
  return entries
    .find(({ direction }) => direction === 'OUTBOUND')
    .content.replaceAll('\u00a0', ' ');
}

test('the acknowledgement names the server’s price for the party, and calls no night free', async () => {
  const text = await acknowledgementOf('price@example.org', { guestCount: 3, childAges: [8] });
  expect(text).toContain('Gesamtpreis für 7 Nächte und 3 Personen: 952,00 €');
  expect(text).toContain('903,00 € für die Unterkunft und 49,00 € Gästebeitrag');
  expect(text).not.toMatch(/frei|belegt/);
  expect(await acknowledgementOf('open@example.org')).toContain('2 Personen: 882,00 €');
});

test('the acknowledgement says when a night of the stay is taken', async () => {
  await bookingDesk(backend).book('2031-07-26', '2031-07-30');
  expect(await acknowledgementOf('taken@example.org')).toContain('leider schon belegt');
});

test.each(['PricingConfig', 'BookingConfig'])(
  'an enquiry is acknowledged without a price while %s cannot be read',
  async (target) => {
    await backend.fail({ service: 'dynamodb', target, status: 400 });
    expect(await acknowledgementOf(`${target.toLowerCase()}@example.org`)).not.toContain('€');
  },
);

test('a robot that fills the hidden field is thanked and forgotten', async () => {
  expect(await submit(enquiry('robot@example.org', { website: 'x' }))).toEqual({ success: true });
  expect(await contactsAt('robot@example.org')).toEqual([]);
});

test('the same enquiry sent five times at once is stored once, while indexes lag', async () => {
  await backend.lagIndexes(true);
  await Promise.all(Array.from({ length: 5 }, () => submit(enquiry('twice@example.org'))));
  expect(await contactsAt('twice@example.org')).toMatchObject([{ incomingCount: 1 }]);
});

test('a known address joins its contact, and overwrites neither name nor phone', async () => {
  await submit(enquiry('known@example.org', { phone: '04931 1' }));
  await submit(
    enquiry('KNOWN@example.org', {
      lastName: 'Anders',
      phone: '04931 2',
      checkInDate: '2031-08-01',
    }),
  );
  const contacts = await contactsAt('known@example.org');
  expect(contacts).toMatchObject([{ lastName: 'Mustermann', phone: '04931 1', incomingCount: 2 }]);
  expect(await timeline(contacts[0])).toContainEqual(
    expect.objectContaining({
      checkInDate: '2031-08-01',
      content: expect.stringContaining('04931 2'),
    }),
  );
});

test('the eleventh enquiry in an hour from one source is refused, and taken an hour later', async () => {
  const send = (n) =>
    submit(enquiry('many@example.org', { message: `Frage ${n}` }), `2001:db8::${n + 1}`);
  for (let n = 0; n < 10; n++) await send(n);
  await expect(send(10)).rejects.toThrow('[LIMIT]');
  await backend.advanceClock({ minutes: 61 });
  await send(10);
  expect(await contactsAt('many@example.org')).toMatchObject([{ incomingCount: 11 }]);
});

test('an enquiry is kept when neither mail nor push can be sent', async () => {
  await backend.fail({ service: 'ses', status: 400, code: 'MessageRejected' });
  await backend.fail({ service: 'ntfy' });
  expect(await submit(enquiry('kept@example.org'))).toEqual({ success: true });
  expect(await contactsAt('kept@example.org')).toHaveLength(1);
});

test('an enquiry that cannot be stored is not acknowledged', async () => {
  await backend.fail({ service: 'dynamodb', operation: 'TransactWriteItems' });
  await expect(submit(enquiry('lost@example.org'))).rejects.toThrow('[FAILED]');
});

test('past 100 enquiries a day they are stored, and the hosts are told once', async () => {
  await backend.table('Counter').put([{ id: 'enquiries-on/2031-05-10', value: 99 }]);
  await backend.clearMailbox();
  await submit(enquiry('hundredth@example.org'));
  const sent = await backend.mails();
  expect(sent.flatMap(({ recipients }) => recipients)).toContain('hundredth@example.org');

  await submit(enquiry('flood@example.org'));
  await submit(enquiry('more-flood@example.org'));
  expect(await contactsAt('flood@example.org')).toHaveLength(1);
  expect((await backend.mails()).slice(sent.length)).toMatchObject([
    { subject: 'Ungewöhnlich viele Anfragen' },
  ]);
});
