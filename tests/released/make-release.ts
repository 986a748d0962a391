import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { backUp } from '../../scripts/backup/back-up';
import { startBackend } from '../../scripts/harness/start-backend';
import { localTarget } from '../../scripts/target/target';
import { offerDesk } from '../support/offers';
import { addPhoto } from '../support/photos';
import { feedOf, startPortal } from '../support/portal';

// Keeps what the checked-out commit serves and stores. Usage: tsx make-release.ts FOLDER

const [folder] = process.argv.slice(2);
const backend = await startBackend({ demo: true });
const { admin, editor, visitor } = backend;
const desk = offerDesk(backend);
const change = (operation, input) => admin.call(operation, { input });
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const address = { street: 'Musterweg 9', postalCode: '12345', city: 'Musterstadt' };

const { arrival } = (await import('../../domain/timed-mails/guest-mails-setting'))
  .GUEST_MAILS_SETTING.defaults;
await desk.saveSetting('guestMails', {
  accessInformation: 'Schlüsselkasten: 4711, WLAN: MusterKennwort99',
  arrival: { ...arrival, enabled: true },
});

const accepted = await desk.offer(inDays(250), inDays(257), { message: 'Beispiel: Bis bald!' });
await desk.accept(accepted);
const booked = await desk.reload(accepted);
await change('voidPayment', { id: (await desk.pay(booked, 'DEPOSIT', 1)).id, reason: 'Vertippt' });
await desk.pay(booked, 'DEPOSIT', 200);
const { invoiceId } = await change('issueInvoice', { bookingId: booked.id });
await change('issueInvoice', { bookingId: booked.id, reversesId: invoiceId });
await change('sendInvoice', {
  id: (await change('issueInvoice', { bookingId: booked.id })).invoiceId,
});

const cancelled = await desk.book(inDays(45), inDays(49), { discount: 10 });
await desk.pay(cancelled, 'DEPOSIT', 150);
await change('cancelBooking', { id: cancelled.id, fee: 50 });
await desk.pay(cancelled, 'REFUND', 60);

const portal = await startPortal();
portal.serve(feedOf([inDays(280), inDays(286)], [inDays(300), inDays(303)]));
const feed = await change('saveCalendarFeed', { name: 'Booking.com', url: portal.url });
portal.stop();
await change('saveCalendarExport', { id: feed.id, enabled: true });
const stay = (await admin.list('listImportedStays')).find((s) => s.checkInDate === inDays(280));
const fromPortal = await desk.book(inDays(280), inDays(286), {
  contactId: (await desk.addContact(address)).id,
  importedStayId: stay.id,
  source: 'BOOKING_COM',
  agreedPrice: 900,
});
await desk.pay(fromPortal, 'OTHER', 765);
await desk.link(fromPortal);

await addPhoto(editor);
await change('saveGalleryCategory', { key: 'GARTEN', name: 'Garten', isNew: true });
const section = await change('saveActivitySection', { sectionTitle: 'Beispieltipps' });
await change('saveActivityItem', { sectionId: section.id, title: 'Watt', description: 'Beispiel' });
await change('saveSiteText', { id: 'agb', body: 'Beispiel: eigene Bedingungen.' });
const writer = (await admin.list('listContacts')).find(({ incomingCount }) => incomingCount > 0);
await change('setReadState', { contactId: writer.id, read: true });
await backend.runSchedule('offers');

const tokens = (await backend.table('GuestLink').all()).map(({ id }) => id);
const availability = { from: inDays(0), to: inDays(365) };
const questions = [
  ['getAvailability', availability],
  ...tokens.map((token) => ['getGuestPage', { token }]),
];
const answers = [];
for (const [operation, variables] of questions)
  answers.push({ operation, variables, answer: await visitor.call(operation, variables) });

mkdirSync(folder, { recursive: true });
const save = (name, content) => writeFileSync(path.join(folder, name), content);
save('schema.graphql', (await backend.control('describe')).schema);
save('answers.json', JSON.stringify({ now: backend.now(), answers }));
await backUp(await localTarget(backend.dataFolder), path.join(folder, 'backup.gz'));
await backend.kill();

// LevelDB's own log names the folder that it lay in.
const LEFT_OUT = /^(users|access)\.json$|LOG(\.old)?$|LOCK$/;
const files = readdirSync(backend.dataFolder, { recursive: true })
  .map((name) => [name, path.join(backend.dataFolder, name)])
  .filter(([name, file]) => statSync(file).isFile() && !LEFT_OUT.test(name))
  .map(([name, file]) => [name, readFileSync(file)]);
save('data-folder.zip', zipSync(Object.fromEntries(files), { level: 9 }));
await backend.stop();
