import { strFromU8, unzipSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { ERASURE } from '#amplify/functions/contacts/erasure/classification';
import { useBackend } from '../support/backend';
import { contactDesk } from '../support/contacts';
import { MARK, markedGuest, placesWith } from '../support/marked-guest';
import { composeMail } from '../support/mime';
import { ADDRESS, offerDesk } from '../support/offers';
import { startPortal } from '../support/portal';
import { todayOf } from '../support/today';

const backend = await useBackend({ now: '2031-05-10T08:00:00Z' });
const { admin } = backend;
const desk = offerDesk(backend);
const contacts = contactDesk(backend);
const portal = await startPortal();
afterAll(portal.stop);
await desk.openBankAccount();
await desk.saveSetting('hosts', {
  ...{ names: 'Erika Wirtin', street: 'Deich 1', postalCode: '26506', city: 'Norden' },
  email: 'wirtin@example.org',
});
await desk.saveSetting('invoicing', { taxMode: 'SMALL_BUSINESS', taxNumber: '00/000/00000' });

const erase = ({ id }, deleteCommunications = true) =>
  admin.call('deleteContact', { input: { id, deleteCommunications } });
const issue = (input) => admin.call('issueInvoice', { input });
const unzipped = async ({ url }) =>
  unzipSync(new Uint8Array(await (await fetch(url)).arrayBuffer()));

const fieldsThat = (matches) =>
  Object.entries(ERASURE).flatMap(([model, { fields = {} }]) =>
    Object.keys(fields)
      .filter((field) => matches(fields[field]))
      .map((field) => `${model}.${field}`),
  );

describe('a guest who used every feature', () => {
  test('is erased but for what the law keeps', async () => {
    const guest = await markedGuest(backend, portal);
    await backend.setClock('2031-09-01T08:00:00Z');

    const before = await placesWith(backend, MARK);
    // The first is never stored, the second holds only ids, and the third a time of day.
    const withoutText = ['Booking.notices', 'Booking.invoiceMails', 'BookingService.serviceTime'];
    const erased = fieldsThat((fate) => !fate.kept).filter((name) => !withoutText.includes(name));
    expect(before, 'mark each new field in markedGuest').toEqual(expect.arrayContaining(erased));

    await erase(guest);
    const pdfs = (await backend.table('Invoice').all()).map(({ s3Key }) => `file ${s3Key}`);
    expect(await placesWith(backend, MARK)).toEqual(
      [...fieldsThat((fate) => fate.namesGuest), ...pdfs].sort(),
    );
  });
});

test('a paid stay without an invoice stays in the figures when its guest is erased', async () => {
  const guest = await desk.addContact({ lastName: 'Barzahler' });
  const booking = await desk.book('2031-10-01', '2031-10-05', { contactId: guest.id });
  await desk.pay(booking, 'FINAL', 436, { reference: 'Barzahler' });
  await expect(erase(guest)).rejects.toThrow('01.10.2031 – 05.10.2031 (muss erst vorbei');

  await backend.setClock('2031-10-06T08:00:00Z');
  await erase(guest);
  expect(await desk.reload(booking)).toMatchObject({ totalPrice: 436, paidAmount: 436 });
  const archive = await unzipped(await admin.call('getInvoiceFile', { year: 2031 }));
  expect(strFromU8(archive['Zahlungen_2031.csv'])).toContain('436,00');
  expect(await placesWith(backend, 'Barzahler')).toEqual([]);
});

describe('the daily schedule', () => {
  test("finishes the first release's erasure, and spares a living guest's payments", async () => {
    const gone = await desk.book('2031-11-01', '2031-11-05');
    const living = await desk.book('2031-11-10', '2031-11-14');
    await desk.pay(gone, 'DEPOSIT', 100, { reference: 'Altlast' });
    await desk.pay(living, 'DEPOSIT', 100, { reference: 'Lebendig' });
    const bookings = backend.table('Booking');
    await backend.advanceClock({ minutes: 1 });
    const guestErasedAt = backend.now().toISOString();
    await bookings.put({ ...(await bookings.get({ id: gone.id })), guestErasedAt });

    await backend.runSchedule('contacts');
    expect(await placesWith(backend, 'Altlast')).toEqual([]);
    expect(await placesWith(backend, 'Lebendig')).toContain('Payment.reference');
    expect(await desk.reload(gone)).toMatchObject({ paidAmount: 100, guestErasedAt });
  });

  test("deletes a mail's files that no record has claimed for a week, and no others", async () => {
    const attachments = [{ filename: 'Hund.jpg', content: 'Wau' }];
    for (const verdict of ['PASS', 'FAIL']) {
      const headers = { 'X-SES-Virus-Verdict': verdict };
      await backend.receiveMail(await composeMail({ subject: verdict, attachments, headers }));
    }
    const files = () => backend.bucket().keys('protected/admin/mail/');
    const owned = await files();
    await backend.bucket().put('protected/admin/mail/lost/attachment-0', 'Ausweis');

    await backend.runSchedule('contacts');
    expect(await files()).toHaveLength(owned.length + 1);
    await backend.advanceClock({ days: 8 });
    await backend.runSchedule('contacts');
    expect(await files()).toEqual(owned);
  });
});

test.each([
  ['with an address', 'behalten@example.org'],
  ['without one', null],
])('what is kept of a contact %s can be found, exported and erased', async (_, email) => {
  const [guest, other] = [
    await contacts.add({ lastName: 'Behalten', email }),
    await contacts.add(),
  ];
  await contacts.log(guest, {
    type: 'PHONE_CALL',
    direction: 'INBOUND',
    content: 'Behalten rief an',
  });
  await contacts.log(guest, { isPersonal: true, content: 'Behalten mag Tee' });
  const { id: othersNote } = await contacts.log(other);
  if (email)
    await backend.receiveMail(await composeMail({ from: email, text: 'Behalten schreibt' }));
  await erase(guest, false);
  await erase(other, false);

  const filter = { contactId: { attributeExists: false }, ownerName: { eq: 'Erika Behalten' } };
  const [{ id }] = await admin.list('communicationsByType', { type: 'PHONE_CALL', filter });
  const files = await unzipped(await admin.call('exportKeptCommunications', { id }));
  const texts = strFromU8(files['auskunft.txt']).match(/(?<=Text: ).*/g);
  expect(texts).toEqual([
    'Behalten rief an',
    'Behalten mag Tee',
    ...(email ? ['Behalten schreibt'] : []),
  ]);

  await backend.fail({ service: 's3', operation: 'DeleteObject', status: 400, times: 1 });
  await expect(admin.call('deleteKeptCommunications', { id })).rejects.toThrow();
  await admin.call('deleteKeptCommunications', { id });
  expect(await placesWith(backend, 'behalten')).toEqual([]);
  expect(await admin.call('getContactCommunication', { id: othersNote })).not.toBeNull();
});

test('a message of a living contact is not erased as a kept one', async () => {
  const { id } = await contacts.log(await contacts.add());
  await expect(admin.call('deleteKeptCommunications', { id })).rejects.toThrow('[NOT_FOUND]');
});

test('invoices can be removed once their retention has ended, and not a day sooner', async () => {
  const years = async () => (await todayOf(admin)).expiredInvoices;
  const settle = (remove) => admin.call('settleExpiredInvoices', { remove });
  const numbers = async () =>
    (await admin.list('listInvoices')).map(({ number }) => number.slice(0, 4));
  const { id: contactId } = await desk.addContact(ADDRESS);
  const corrected = await desk.book('2031-12-01', '2031-12-05', { contactId });
  const { invoiceId } = await issue({ bookingId: corrected.id });
  await backend.setClock('2032-01-10T08:00:00Z');
  await issue({ bookingId: corrected.id, reversesId: invoiceId });
  const all = (await numbers()).length;

  await backend.setClock('2039-12-31T22:30:00Z');
  expect([await years(), await settle(true)]).toEqual([[], 0]);
  await backend.setClock('2039-12-31T23:30:00Z');
  expect(await years()).toEqual([2031]);
  expect(await settle(true)).toBe(all - 2);
  expect([await years(), (await numbers()).sort()]).toEqual([[], ['2031', '2032']]);
  expect(await placesWith(backend, MARK)).toEqual([]);

  await backend.setClock('2041-03-01T08:00:00Z');
  expect([await years(), await settle(false), await years()]).toEqual([[2032], 0, []]);
  await backend.setClock('2042-03-01T08:00:00Z');
  expect([await years(), await settle(true)]).toEqual([[2032], 2]);
  expect(await backend.bucket().keys('protected/admin/invoices/')).toEqual([]);
  expect(await desk.reload(corrected)).toMatchObject({ invoiceIds: [], totalPrice: 396 });
});
