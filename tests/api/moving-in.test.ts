import { afterAll, expect, test } from 'vitest';
import { bookingsCsv } from '#domain/exports/bookings-csv';
import { contactsCsv } from '#domain/exports/contacts-csv';
import { GUEST_MAILS_SETTING } from '#domain/timed-mails/guest-mails-setting';
import { importFile, prepareImport } from '../../scripts/harness/import-file';
import { useBackend } from '../support/backend';
import { offerDesk } from '../support/offers';
import { feedOf, startPortal } from '../support/portal';
import { todayOf } from '../support/today';

const TODAY = '2027-05-10';
const backend = await useBackend({ now: `${TODAY}T09:00:00Z` });
const { admin } = backend;
const { addContact, book, pay, update, taken, saveSetting } = offerDesk(backend);
const portal = await startPortal();
afterAll(() => portal.stop());
const switchedOn = (kind) => [kind, { ...GUEST_MAILS_SETTING.defaults[kind], enabled: true }];
await saveSetting(
  'guestMails',
  Object.fromEntries(['depositReceived', 'arrival', 'thanks'].map(switchedOn)),
);

const MODELS = [
  'Contact',
  'ContactAddress',
  'ContactReaders',
  'ContactUserStatus',
  'Booking',
  'BookingEvent',
  'BookingService',
  'Payment',
  'GuestRecord',
  'ImportRun',
  'ImportStep',
];
const LIST = `Name;E-Mail;Anreise;Abreise;Personen;Preis;Provision;Portal;Status
Müller, Jörg;;03.07.2025;10.07.2025;2;700,00;;;
Jörg Mueller;joerg@example.org;01.05.2027;08.05.2027;3;560,50;67,26;Booking.com;
Janssen;;12.05.2027;15.05.2027;2;;;Telefon;
Probe, Paula;paula@example.org;12.05.2027;19.05.2027;2;500,00;;;storniert
Sample, Tom;tom@example.org;13.05.2027;20.05.2027;2;500,00;;;
Erfunden, Käthe;kaethe@example.org;15.05.2027;22.05.2027;2;595,00;;;`;

const rowsOf = (model) => backend.table(model).all();
const run = (content) => importFile(admin, content, TODAY);
const verdicts = ({ plan }) => plan.map(({ verdict }) => verdict);
const bookingFrom = async (day) =>
  (await rowsOf('Booking')).find(({ checkInDate }) => checkInDate === day);

/** Every stored field but the times of writing. */
async function records() {
  const timeless = (key, value) =>
    /^(revision|createdAt|updatedAt|lastActivityAt|dateAdded)$/.test(key) ? undefined : value;
  const tables = await Promise.all(MODELS.map(rowsOf));
  return JSON.parse(JSON.stringify(tables.flat(), timeless));
}

async function undoAll() {
  let kept = 0;
  for (const { id: runId } of await admin.call('getPastImports')) {
    const left = await admin.call('undoImport', { runId });
    expect(left.stepCount).toBe(0);
    kept += left.keptCount;
  }
  return kept;
}

test('stays keep their money and join one guest, and nothing is sent or asked for the past', async () => {
  expect(verdicts(await run(LIST))).toEqual(['NEW', 'NEW', 'NEW', 'NEW', 'CLASH', 'NEW']);
  const [old, recent] = [await bookingFrom('2025-07-03'), await bookingFrom('2027-05-01')];
  expect(old).toMatchObject({ status: 'COMPLETED', paidAmount: 700, resortTaxAmount: 0 });
  expect(recent).toMatchObject({
    ...{ contactId: old.contactId, source: 'BOOKING_COM', totalPrice: 560.5, commission: 67.26 },
    ...{ payoutPaidAmount: 493.24, payoutPaidDate: '2027-05-01', paymentStatus: 'PAID' },
  });
  expect(recent.resortTaxAmount).toBeGreaterThan(0);
  expect(
    (await rowsOf('Contact')).map(({ lastName, status }) => `${lastName} ${status}`).sort(),
  ).toEqual(['Erfunden GEBUCHT', 'Janssen GEBUCHT', 'Müller STAMMGAST', 'Probe STORNIERT']);
  expect(await taken(TODAY, '2027-12-31')).toEqual([
    '2027-05-12/2027-05-15',
    '2027-05-15/2027-05-22',
  ]);

  await backend.runSchedule('offers');
  expect([...(await backend.mails()), ...(await backend.pushes())]).toEqual([]);
  const tasks = JSON.stringify(await todayOf(admin));
  expect(tasks).toContain('Erfunden');
  expect(tasks).not.toMatch(/Müller|Probe/);
});

test('a repeated import adds nothing, and undoing it leaves nothing', async () => {
  const again = await run(LIST);
  expect(verdicts(again)).toEqual(['KNOWN', 'KNOWN', 'KNOWN', 'KNOWN', 'CLASH', 'KNOWN']);
  expect(again.requests).toEqual([]);
  const [{ id: contactId }] = await rowsOf('Contact');
  await admin.call('setReadState', { input: { contactId, communicationIds: [], read: true } });
  expect(await undoAll()).toBe(0);
  expect(await records()).toEqual([]);
  expect(await taken(TODAY, '2027-12-31')).toEqual([]);
});

const SECOND_WRITE = { service: 'dynamodb', operation: 'TransactWriteItems', after: 1 };
const INTERRUPTIONS = {
  async 'refused by the database'() {
    await backend.fail({ ...SECOND_WRITE, code: 'InternalFailure', status: 400 });
    await expect(run(LIST)).rejects.toThrow('Fehler');
    await backend.clearFaults();
  },
  async killed() {
    await backend.fail({ ...SECOND_WRITE, kind: 'hang' });
    const broken = expect(run(LIST)).rejects.toThrow();
    await expect.poll(() => rowsOf('ImportStep')).toHaveLength(1);
    await Promise.all([backend.restart(), broken]);
  },
};

test.each(Object.keys(INTERRUPTIONS))(
  'an import that is %s halfway and repeated gives the records of one that ran through',
  async (how) => {
    await undoAll();
    const { requests } = await run(LIST);
    const whole = await records();
    await admin.call('importRows', { input: requests[0] });
    expect(await records()).toEqual(whole);
    await undoAll();

    await INTERRUPTIONS[how]();
    expect(await admin.call('getPastImports')).toMatchObject([{ stepCount: 1, remaining: 1 }]);
    expect(verdicts(await run(LIST)).slice(0, 2)).toEqual(['KNOWN', 'NEW']);
    expect(await records()).toEqual(whole);
  },
);

test('a booking that was moved since is neither imported again nor undone', async () => {
  const moved = await update(await bookingFrom('2027-05-15'), {
    checkInDate: '2027-09-01',
    checkOutDate: '2027-09-08',
  });
  expect((await run(LIST)).plan.at(-1)).toMatchObject({
    verdict: 'KNOWN',
    reasons: [expect.stringContaining('Verlegt')],
  });
  expect(await undoAll()).toBe(1);
  expect(await rowsOf('Booking')).toMatchObject([{ id: moved.id }]);
  expect(await rowsOf('Contact')).toMatchObject([{ lastName: 'Erfunden' }]);
  await admin.call('deleteBooking', { input: { id: moved.id } });
  await admin.call('deleteContact', { input: { id: moved.contactId } });
});

test('our own exports, imported into an empty backend, give the same exports', async () => {
  const guest = await addContact({
    firstName: '=Anna',
    phone: '+49 171 0000000',
    postalCode: '01067',
  });
  const direct = await book('2027-06-01', '2027-06-08', {
    ...{
      contactId: guest.id,
      numberOfGuests: 4,
      childAges: [2, 9],
      agreedPrice: 1250.5,
      resortTaxExemptGuests: 1,
    },
    ...{ notes: '- kommt spät;\n"sehr"', specialRequests: 'Kinderbett', source: 'PHONE' },
  });
  const [item] = await admin.list('listServiceItems');
  await admin.call('createBookingService', {
    input: { bookingId: direct.id, serviceItemId: item.id, unitPrice: 24 },
  });
  await pay(direct, 'DEPOSIT', 300);
  await pay(direct, 'RESORT_TAX', 10);
  const past = await book('2027-01-04', '2027-01-09', {
    agreedPrice: 400,
    source: 'AIRBNB',
    commission: 61.99,
    confirmedOn: '2026-11-02',
  });
  await pay(past, 'PAYOUT', 338.01);
  const cancelled = await book('2027-05-20', '2027-05-27', {
    contactId: guest.id,
    agreedPrice: 600,
  });
  await admin.call('cancelBooking', { input: { id: cancelled.id, fee: 120 } });
  await book('2027-06-03', '2027-06-06', { status: 'PENDING' });
  await book('2027-03-01', '2027-03-03', { status: 'NO_SHOW', agreedPrice: 200 });

  const [bookings, contacts] = [await rowsOf('Booking'), await rowsOf('Contact')];
  const [stays, guests] = [bookingsCsv(bookings, contacts, TODAY), contactsCsv(contacts)];
  for (const { id } of bookings) await admin.call('deleteBooking', { input: { id } });
  for (const { id } of contacts) await admin.call('deleteContact', { input: { id } });
  await run(stays);
  await run(guests);

  const withoutIds = (csv) => csv.replace(/#\w+|;[\da-f-]{36}/g, '');
  const imported = await rowsOf('Contact');
  expect(withoutIds(bookingsCsv(await rowsOf('Booking'), imported, TODAY))).toBe(withoutIds(stays));
  expect(imported).toHaveLength(contacts.length);
  expect(imported).toContainEqual(
    expect.objectContaining({ firstName: '=Anna', postalCode: '01067' }),
  );
  await undoAll();
  expect(await records()).toEqual([]);
});

test('a known guest gains a stay and missing details, keeps waiting, and is as before after undoing', async () => {
  const { id } = await addContact({ email: null, phone: '04931 000000', status: 'WARTELISTE' });
  await run('Gast;E-Mail;Telefon;von;bis\nErika Mustermann;erika@example.org;;1.2.2026;5.2.2026');
  const contact = () => admin.call('getContact', { id });
  expect(await contact()).toMatchObject({
    email: 'erika@example.org',
    status: 'WARTELISTE',
    bookingIds: [expect.any(String)],
  });
  await undoAll();
  expect(await contact()).toMatchObject({
    email: null,
    phone: '04931 000000',
    status: 'WARTELISTE',
    bookingIds: [],
  });
  expect(await rowsOf('ContactAddress')).toEqual([]);
});

test('undoing keeps whoever has asked for a stay since, and an address that a stay relies on', async () => {
  const known = await addContact({ firstName: 'Kai', lastName: 'Bekannt', email: null });
  await run(`Name;E-Mail;von;bis
Wim Wartet;;1.4.2025;5.4.2025
Wim Wartet;;6.4.2025;9.4.2025
Ruth Ruft;;10.4.2025;15.4.2025
Kai Bekannt;kai@example.org;20.4.2025;25.4.2025`);
  const contactOf = async (name) => (await rowsOf('Contact')).find((row) => row.lastName === name);
  const change = async (name, changes) =>
    admin.call('updateContact', { input: { id: (await contactOf(name)).id, ...changes } });
  await change('Wartet', { status: 'WARTELISTE' });
  await change('Ruft', { checkInDate: '2027-12-01', checkOutDate: '2027-12-05' });
  await book('2027-12-10', '2027-12-15', { contactId: known.id });

  expect(await undoAll()).toBe(3);
  expect(await contactOf('Wartet')).toMatchObject({ status: 'WARTELISTE', bookingIds: [] });
  expect(await contactOf('Ruft')).toMatchObject({ checkInDate: '2027-12-01', bookingIds: [] });
  expect(await contactOf('Bekannt')).toMatchObject({ email: 'kai@example.org' });
});

test('a deposit without a day is not thanked for, and an old cancellation fee counts as paid', async () => {
  const file = `Name;E-Mail;von;bis;Preis;Bezahlt;Status;Stornogebühr;Bezahlt am
Anna Angezahlt;anna@example.org;1.9.2028;8.9.2028;700;210,00;;;
Gerd Gestern;gerd@example.org;1.10.2028;8.10.2028;700;210,00;;;9.5.2027
Sven Storno;;1.9.2025;8.9.2025;700;;storniert;140;`;
  const [input] = (await prepareImport(admin, file, TODAY)).requests;
  await admin.call('importRows', { input: { ...input, sendsMails: true } });
  expect(await bookingFrom('2028-09-01')).toMatchObject({ paidAmount: 210, mailsMuted: false });
  expect(await bookingFrom('2025-09-01')).toMatchObject({ paidAmount: 140 });
  await backend.runSchedule('offers');
  const sent = JSON.stringify(await backend.mails());
  expect(sent).toContain('gerd@example.org');
  expect(sent).not.toContain('anna@example.org');
  expect(await undoAll()).toBe(1);
});

test('an erased guest leaves no trace in the import, and does not return with the file', async () => {
  const file =
    'Name;E-Mail;von;bis;Preis;Notiz\nVera Vergessen;vera@example.org;1.3.2026;5.3.2026;300;Vera raucht';
  await run(file);
  await admin.call('deleteContact', { input: { id: (await bookingFrom('2026-03-01')).contactId } });
  expect(verdicts(await run(file))).toEqual(['KNOWN']);
  expect(JSON.stringify(await records())).not.toMatch(/vera|vergessen/i);
});

test('a stay takes over the portal’s entry for its days, and gives it back', async () => {
  portal.serve(feedOf(['2027-10-02', '2027-10-09', 'Reserved']));
  await admin.call('saveCalendarFeed', { input: { name: 'Airbnb', url: portal.url } });
  await admin.call('syncCalendarFeeds', { input: {} });
  await run('Gast;Startdatum;Enddatum\nTom Sample;2.10.2027;9.10.2027');
  const booking = await bookingFrom('2027-10-02');
  const [stay] = await rowsOf('ImportedStay');
  expect(stay.bookingId).toBe(booking.id);
  expect(booking).toMatchObject({ importedStayId: stay.id, source: stay.source });
  await undoAll();
  expect((await rowsOf('ImportedStay'))[0].bookingId).toBeUndefined();
  expect(await taken('2027-10-01', '2027-10-31')).toEqual(['2027-10-02/2027-10-09']);
});

test('nights that were taken after the preview refuse their row, and no other', async () => {
  const file = 'Name;von;bis\nAda Eins;1.11.2027;5.11.2027\nBen Zwei;5.11.2027;9.11.2027';
  const { requests } = await prepareImport(admin, file, TODAY);
  await book('2027-10-30', '2027-11-02');
  expect(await admin.call('importRows', { input: requests[0] })).toEqual([
    { line: 2, reason: expect.stringContaining('nicht frei') },
  ]);
  const names = (await rowsOf('Contact')).map(({ lastName }) => lastName);
  expect(names).toContain('Zwei');
  expect(names).not.toContain('Eins');
});
