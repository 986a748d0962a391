import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { addDays } from '#domain/days/day';
import { useBackend } from '../support/backend';
import { bookingDesk } from '../support/bookings';
import { ADDRESS, pdfPages, saveSetting, setUpInvoicing } from '../support/invoices';

// The tests share one year's numbers, so they run in order.
// Here one thread draws all PDFs, so with twenty at once a call may wait long for its answer.
const environment = { SERVICE_TIMEOUT_MS: '60000' };
const backend = await useBackend({ now: '2031-05-10T08:00:00Z', environment });
const { admin, editor } = backend;
const { addContact, book, update, pay, reload } = bookingDesk(backend);
const items = await admin.list('listServiceItems');
const guest = await addContact({
  firstName: 'Özlem',
  lastName: 'Güneş-Wróblewski',
  email: 'gast@example.org',
  ...ADDRESS,
});

const bookFor = (from, to, input) => book(from, to, { contactId: guest.id, ...input });
const issue = ({ id }, input) => admin.call('issueInvoice', { input: { bookingId: id, ...input } });
const download = async ({ url }) => Buffer.from(await (await fetch(url)).arrayBuffer());
const textOf = async (file) => (await pdfPages(await download(file))).join(' ');
const addService = ({ id }, code, input) =>
  admin.call('createBookingService', {
    input: { bookingId: id, serviceItemId: items.find((item) => item.code === code).id, ...input },
  });
const expectAll = (text, phrases) =>
  expect(phrases.filter((phrase) => !text.includes(phrase))).toEqual([]);

const summer = await bookFor('2031-07-05', '2031-07-12', {
  discount: 10,
  discountType: 'PERCENTAGE',
});
await addService(summer, 'BREAKFAST_BASKET', { quantity: 2, serviceDate: '2031-07-06' });
await addService(summer, 'BIKE', { quantity: 4 });
await pay(summer, 'DEPOSIT', 224.91);

const MANDATORY = [
  'Erika und Max Mustermann',
  'Am Beispieldeich 2',
  '54321 Beispielsiel',
  'Özlem Güneş-Wróblewski',
  'Musterweg 1',
  '12345 Musterstadt',
  'Steuernummer 11/111/11111',
  'Datum 10.05.2031',
  'Leistungszeitraum 05.07.2031 – 12.07.2031',
  'Übernachtung (Hauptsaison) 7',
  'Rabatt 10 %',
  '-83,30 €',
  'Gästebeitrag (durchlaufender Posten, ohne Umsatzsteuer) 49,00 €',
  'Gesamtbetrag 843,70 €',
  'Anzahlung erhalten am 10.05.2031 -224,91 €',
  'Offener Betrag 618,79 €',
  'Bitte überweisen Sie 569,79 € bis zum 05.06.2031',
  'DE89 3704 0044 0532 0130 00',
];

test('what is missing is named before a number is used', async () => {
  await expect(issue(summer)).rejects.toThrow(
    'Ihr Name, Ihre Anschrift, Ihre Steuernummer oder USt-IdNr., die Art der Besteuerung',
  );
  await setUpInvoicing(backend, 'SMALL_BUSINESS');
  await expect(issue(summer, { recipient: { street: ' ' } })).rejects.toThrow(
    'Straße und Hausnummer',
  );
  await expect(issue(summer, { recipient: { name: '王' } })).rejects.toThrow(
    'lateinische Buchstaben',
  );
  await expect(issue(summer, { expectedAmount: 1 })).rejects.toThrow('[STALE]');
  await expect(
    issue(await bookFor('2031-08-01', '2031-08-04', { status: 'PENDING' })),
  ).rejects.toThrow('bestätigt');
  expect(await textOf(await issue(summer, { preview: true }))).toContain('Rechnung (Entwurf)');
  expect(await backend.table('Invoice').all()).toEqual([]);
});

let first;

test("a small business's invoice has every mandatory item and no VAT", async () => {
  first = await issue(summer);
  const text = await textOf(first);
  expectAll(text, [...MANDATORY, 'Rechnung 2031-0001', 'Kleinunternehmer nach § 19 UStG']);
  expect(text).not.toContain('Netto');
});

test('an invoice stays as it was issued, and keeps its booking from being deleted', async () => {
  const before = await download(first);
  await saveSetting(backend, 'invoicing', { taxMode: 'STANDARD' });
  await expect(issue(summer)).rejects.toThrow('[DUPLICATE]');
  await expect(admin.call('deleteBooking', { input: { id: summer.id } })).rejects.toThrow(
    'Rechnung',
  );
  await expect(update(summer, { contactId: (await addContact()).id })).rejects.toThrow('[IN_USE]');
  expect(await download(await editor.call('getInvoiceFile', { id: first.invoiceId }))).toEqual(
    before,
  );
});

test('a correction is a Stornorechnung and a new invoice, here with VAT and a company', async () => {
  const reversal = await textOf(await issue(summer, { reversesId: first.invoiceId }));
  expectAll(reversal, [
    'Stornorechnung 2031-0002',
    'Rechnung 2031-0001 vom 10.05.2031',
    'Gesamtbetrag -843,70 €',
  ]);
  await expect(issue(summer, { reversesId: first.invoiceId })).rejects.toThrow('schon storniert');

  const text = await textOf(
    await issue(summer, { recipient: { company: 'Beispiel & Söhne GmbH' } }),
  );
  expectAll(text, [
    ...MANDATORY,
    'Rechnung 2031-0003',
    'Beispiel & Söhne GmbH',
    'Steuersatz 7 % 717,01 € 50,19 € 767,20 €',
    'Steuersatz 19 % 23,11 € 4,39 € 27,50 €',
  ]);
  expect(text).not.toContain('Kleinunternehmer');
});

test('a cancellation fee gets its own document, without VAT or resort tax', async () => {
  const booking = await bookFor('2031-06-20', '2031-06-24');
  await admin.call('cancelBooking', { input: { id: booking.id } });
  const text = await textOf(await issue(booking));
  expectAll(text, [
    'Stornogebühr-Abrechnung 2031-0004',
    'Gesamtbetrag 218,00 €',
    'unterliegt nicht der Umsatzsteuer',
  ]);
  expect(text).not.toMatch(/Netto|Gästebeitrag/);
});

test('a long invoice breaks into numbered pages, and survives a failure to store its PDF', async () => {
  const booking = await bookFor('2031-09-01', '2031-09-29');
  for (let day = 1; day <= 28; day++) {
    await addService(booking, 'BREAKFAST_BASKET', { serviceDate: addDays('2031-09-01', day) });
  }
  await backend.fail({ service: 's3', operation: 'PutObject' });
  await expect(issue(booking, { requestId: 'once' })).rejects.toThrow('2031-0005 ist ausgestellt');
  await backend.clearFaults();

  await expect(
    issue(booking, { requestId: 'once', recipient: { street: 'Deichweg 7' } }),
  ).rejects.toThrow(/2031-0005 ist schon mit Ihren ersten Angaben.*Musterweg 1/);
  const again = { requestId: 'once', recipient: { ...ADDRESS, company: '' } };
  const pages = await pdfPages(await download(await issue(booking, again)));
  expect(pages).toHaveLength(2);
  expectAll(pages[1], ['Rechnung 2031-0005 · Seite 2 von 2', 'Einzelpreis', 'Offener Betrag']);
  expect(pages.join(' ').match(/Frühstückskorb/g)).toHaveLength(28);
});

test('twenty simultaneous issues, three of them sent twice, give twenty consecutive numbers', async () => {
  const bookings = [];
  for (let n = 0; n < 20; n++)
    bookings.push(await bookFor(addDays('2031-10-01', n), addDays('2031-10-02', n)));
  await backend.fail({ service: 'dynamodb', kind: 'conflict', caller: 'invoices', times: 5 });
  // How many must be sent again depends on the machine. None of those may use up a number.
  const click = (booking) =>
    issue(booking, { requestId: 'click' }).catch((error) => {
      if (!/\[BUSY]|timed out/.test(error.message)) throw error;
      return click(booking);
    });
  const files = await Promise.all([...bookings, ...bookings.slice(0, 3)].map(click));

  const numbers = files.map(({ number }) => number);
  expect(numbers.slice(20)).toEqual(numbers.slice(0, 3));
  expect(numbers.slice(0, 20).sort()).toEqual(
    bookings.map((_, n) => `2031-${String(6 + n).padStart(4, '0')}`),
  );
});

test('an invoice is mailed once per request, with its PDF', async () => {
  await backend.clearMailbox();
  const send = () =>
    admin.call('sendInvoice', { input: { id: first.invoiceId, requestId: 'mail' } });
  await send();
  await send();
  const mails = await backend.mails();
  expect(mails).toMatchObject([
    { recipients: ['gast@example.org'], attachments: [{ filename: 'Rechnung_2031-0001.pdf' }] },
  ]);
  expect(mails[0].attachments[0].content).toEqual(await download(first));
  expect(mails[0].text).toContain('durch die Stornorechnung 2031-0002 aufgehoben');
});

test('a booking knows each mail of its invoices, and how far that has got', async () => {
  await backend.fail({ service: 'ses', status: 400, code: 'MessageRejected' });
  const input = { id: first.invoiceId, requestId: 'mail', to: 'firma@example.org' };
  await admin.call('sendInvoice', { input });
  await backend.clearFaults();
  await backend.fail({ service: 'ses', status: 400, code: 'BadRequestException' });
  const refused = admin.call('sendInvoice', { input: { ...input, to: 'falsch@example.org' } });
  await expect(refused).rejects.toThrow('[FAILED]');
  await backend.clearFaults();
  const mails = await Promise.all(
    (await reload(summer)).invoiceMails.map(({ mailId: id }) =>
      editor.call('getContactCommunication', { id }),
    ),
  );
  expect(mails).toMatchObject([
    { emailTo: 'gast@example.org', deliveryState: 'SENT' },
    { emailTo: 'firma@example.org', deliveryState: 'WAITING' },
    { emailTo: 'falsch@example.org', deliveryState: 'FAILED' },
  ]);
});

test("a new year starts at one, and the adviser's archive holds only its own year", async () => {
  await pay(summer, 'RESORT_TAX', 49, { reference: '=1+1' });
  await pay(summer, 'RESORT_TAX_REFUND', 7);
  await backend.setClock('2031-12-31T23:30:00Z');
  const winter = await bookFor('2031-12-28', '2032-01-03');
  await pay(winter, 'FINAL', 594, { paidOn: '2032-01-01' });
  expect((await issue(winter)).number).toBe('2032-0001');

  await expect(editor.call('getInvoiceFile', { year: 2031 })).rejects.toThrow('[FORBIDDEN]');
  const archive = unzipSync(await download(await admin.call('getInvoiceFile', { year: 2031 })));
  expect(Object.keys(archive).filter((name) => name.endsWith('.pdf'))).toHaveLength(25);
  const [, ...lines] = strFromU8(archive['Zahlungen_2031.csv']).trim().split('\r\n');
  expect(lines.map((line) => line.split(';').slice(0, 6).join(';')).sort()).toEqual([
    '10.05.2031;Anzahlung;224,91;0,00;Überweisung;',
    '10.05.2031;Erstattung des Gästebeitrags;0,00;-7,00;Überweisung;',
    "10.05.2031;Gästebeitrag;0,00;49,00;Überweisung;'=1+1",
  ]);
});

test("a guest's export holds each of their invoices as it was issued", async () => {
  const invoices = (await admin.list('listInvoices')).filter(
    ({ bookingId }) => bookingId === summer.id,
  );
  const archive = unzipSync(await download(await admin.call('exportContact', { id: guest.id })));
  expect(invoices.length).toBeGreaterThan(1);
  for (const { id } of invoices) {
    const file = await admin.call('getInvoiceFile', { id });
    expect((await download(file)).equals(archive[`rechnungen/${file.filename}`])).toBe(true);
  }
});

test('erasing a guest keeps the invoice and the bare booking, and nothing else', async () => {
  const contact = await addContact({
    lastName: 'Vergessen',
    email: 'vergessen@example.org',
    ...ADDRESS,
  });
  const booking = await book('2032-02-01', '2032-02-05', {
    contactId: contact.id,
    notes: 'Geheime Notiz',
  });
  await backend
    .table('ImportedStay')
    .put([{ id: 'stay', summary: 'Erika Vergessen', description: 'Geheim' }]);
  const [stored] = (await backend.table('Booking').all()).filter(({ id }) => id === booking.id);
  await backend.table('Booking').put([{ ...stored, importedStayId: 'stay' }]);
  await pay(booking, 'FINAL', 396, { notes: 'Geheime Zahlung' });
  const { invoiceId } = await issue(booking);
  const erase = () =>
    admin.call('deleteContact', { input: { id: contact.id, deleteCommunications: true } });
  await expect(erase()).rejects.toThrow('01.02.2032');

  await backend.setClock('2032-02-06T08:00:00Z');
  await erase();
  for (const model of [
    'Contact',
    'ContactAddress',
    'Booking',
    'BookingEvent',
    'Payment',
    'ImportedStay',
  ]) {
    expect(JSON.stringify(await backend.table(model).all())).not.toMatch(/vergessen|geheim/i);
  }
  expect(await reload(booking)).toMatchObject({ totalPrice: 396, paidAmount: 396 });
  expect(await textOf(await admin.call('getInvoiceFile', { id: invoiceId }))).toContain(
    'Erika Vergessen',
  );
});
