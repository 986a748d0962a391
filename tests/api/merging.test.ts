import { strFromU8, unzipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { useBackend } from '../support/backend';
import { contactDesk } from '../support/contacts';
import { MARK, markedGuest, placesWith } from '../support/marked-guest';
import { composeMail } from '../support/mime';
import { offerDesk } from '../support/offers';
import { startPortal } from '../support/portal';

const backend = await useBackend({ now: '2031-05-10T08:00:00Z' });
const { admin, editor } = backend;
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

const merge = (kept, duplicate) =>
  admin.call('mergeContacts', { input: { id: kept.id, duplicateId: duplicate.id } });
const update = ({ id }, input) => admin.call('updateContact', { input: { id, ...input } });
const write = async (from, fields) => backend.receiveMail(await composeMail({ from, ...fields }));
const rows = (model) => backend.table(model).all();
const twinsOf = async ({ id, firstName, lastName, phone, email }) =>
  editor.call('findContactTwins', { input: { id, firstName, lastName, phone, email } });
/** The first step to touch a file comes after the bookings and the messages have moved. */
const failOnFiles = () => backend.fail({ service: 's3', status: 400, times: 1 });

test('a guest who used every feature moves whole, also when the merge is interrupted', async () => {
  const duplicate = await markedGuest(backend, portal);
  const kept = await contacts.add({ email: 'bleibt@example.org' });
  await contacts.enquire(kept);
  const before = await contacts.reload(duplicate);
  const invoices = await rows('Invoice');
  const links = (await rows('GuestRecord')).filter(({ id }) => before.bookingIds.includes(id));
  const pages = () => Promise.all(links.filter(({ token }) => token).map(desk.view));
  const stages = (await pages()).map(({ stage }) => stage);
  const readCounts = async ({ id }) =>
    (await rows('ContactUserStatus'))
      .filter(({ contactId }) => contactId === id)
      .map(({ userId, readCount }) => `${userId} ${readCount}`)
      .sort();
  const read = await readCounts(duplicate);

  await backend.fail({
    service: 'dynamodb',
    operation: 'TransactWriteItems',
    status: 400,
    after: 2,
  });
  await expect(merge(kept, duplicate)).rejects.toThrow();
  await backend.clearFaults();
  expect((await contacts.reload(kept)).bookingIds).toHaveLength(1);
  expect((await pages()).map(({ stage }) => stage)).toEqual(stages);
  for (const { id } of [kept, duplicate]) {
    await expect(admin.call('deleteContact', { input: { id } })).rejects.toThrow('Zusammenführen');
  }
  await expect(merge(duplicate, kept)).rejects.toThrow('Zusammenführen');

  const merged = await merge(kept, duplicate);
  expect(await merge(kept, duplicate)).toEqual(merged);
  expect(merged).toMatchObject({
    email: 'bleibt@example.org',
    otherEmails: [before.email],
    bookingIds: before.bookingIds,
    incomingCount: before.incomingCount + 1,
    communicationCount: (await contacts.messages(kept)).length,
  });
  expect(await placesWith(backend, `"${duplicate.id}"`)).toEqual(['Contact.mergedIds']);
  expect(await readCounts(kept)).toEqual(read);
  expect(await rows('Invoice')).toEqual(invoices);
  expect((await pages()).map(({ stage }) => stage)).toEqual(stages);

  const { url } = await admin.call('exportContact', { id: kept.id });
  const files = unzipSync(new Uint8Array(await (await fetch(url)).arrayBuffer()));
  expect(strFromU8(files['auskunft.txt'])).toContain('Als Spam eingestuft');
  await backend.setClock('2031-09-01T08:00:00Z');
  await admin.call('deleteContact', { input: { id: kept.id, deleteCommunications: true } });
  const left = await placesWith(backend, MARK);
  expect(left.filter((place) => !/invoice/i.test(place))).toEqual([]);
  expect(await placesWith(backend, 'bleibt@')).toEqual([]);
});

test('mail from either address joins the one contact, until the hosts drop an address', async () => {
  const kept = await contacts.add({ email: 'privat@example.org', phone: '0171 1111111' });
  const duplicate = await contacts.add({ email: 'buero@example.org', phone: '040 2222222' });
  const third = await contacts.add({ email: null, firstName: 'Erika M.' });
  await merge(kept, duplicate);
  await write('buero@example.org');
  const messages = await contacts.messages(kept);
  expect(messages.map(({ type }) => type)).toEqual(['NOTE', 'EMAIL_RECEIVED']);
  expect(messages[0].content).toContain('Telefon: 040 2222222');

  expect(await merge(third, kept)).toMatchObject({ mergedIds: [kept.id, duplicate.id] });
  const swapped = await update(third, { email: 'Buero@example.org' });
  expect(swapped).toMatchObject({ email: 'buero@example.org', otherEmails: [kept.email] });
  await write('privat@example.org');
  await update(third, { dropEmail: 'privat@example.org' });
  await write('privat@example.org');
  expect(await contacts.reload(third)).toMatchObject({ incomingCount: 2, otherEmails: null });
});

test('a mail that had to wait still goes out after a merge that the schedule finishes', async () => {
  const kept = await contacts.add({ email: 'neu@example.org', status: 'WARTELISTE' });
  const duplicate = await contacts.add();
  await backend.fail({ service: 'ses', code: 'MessageRejected', status: 400 });
  const offer = await desk.offer('2031-11-01', '2031-11-08', { contactId: duplicate.id });
  await backend.clearFaults();
  await failOnFiles();
  await expect(merge(kept, duplicate)).rejects.toThrow();
  await backend.runSchedule('contacts');

  expect(await contacts.reload(duplicate)).toBeNull();
  expect(await contacts.reload(kept)).toMatchObject({ status: 'WARTELISTE', mergingFrom: null });
  const { id } = (await rows('OutboxEntry')).find(({ bookingId }) => bookingId === offer.id);
  expect(await admin.call('resendMail', { id })).toMatchObject({ state: 'SENT' });
  expect((await rows('OutboxEntry')).find((entry) => entry.id === id).address).toBe(kept.email);
});

test('twins are found by name or phone until the hosts tell them apart', async () => {
  const one = await contacts.add({ firstName: 'Jörg', lastName: 'Müller', phone: '0160 7654321' });
  const namesake = await contacts.add({ firstName: 'JOERG', lastName: 'Mueller' });
  const spouse = await contacts.add({ lastName: 'Müller', phone: '+49 160 765 43 21' });
  expect(await twinsOf(one)).toMatchObject([
    { id: namesake.id, likeness: ['NAME'] },
    { id: spouse.id, likeness: ['PHONE'] },
  ]);

  await update(one, { distinctFrom: spouse.id });
  expect(await twinsOf(spouse)).toEqual([]);
  await merge(namesake, one);
  expect(await twinsOf(await contacts.reload(namesake))).toEqual([]);
  await expect(merge(spouse, spouse)).rejects.toThrow('[INVALID]');
  await expect(merge(spouse, one)).rejects.toThrow('[NOT_FOUND]');
});
