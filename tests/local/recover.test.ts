import { readdirSync } from 'node:fs';
import path from 'node:path';
import { DynamoDB } from '@aws-sdk/client-dynamodb';
import { NodeHttpHandler } from '@smithy/node-http-handler';
import { expect, test } from 'vitest';
import { backUp } from '../../scripts/backup/back-up';
import { checkArchive, restore } from '../../scripts/backup/restore';
import { formatMoment } from '../../scripts/recover/moment';
import { recover } from '../../scripts/recover/recover';
import { replace } from '../../scripts/recover/replace';
import { requireRestored } from '../../scripts/target/require-restored';
import { localTarget } from '../../scripts/target/target';
import { useBackend } from '../support/backend';
import { bookingDesk } from '../support/bookings';
import { startScript, temporaryFolder } from '../support/commands';
import { ADDRESS, setUpInvoicing } from '../support/invoices';

const backend = await useBackend({ now: '2031-05-10T08:00:00Z' });
const { admin, visitor, dataFolder } = backend;
const { addContact, book, pay, update, taken } = bookingDesk(backend);
const target = await localTarget(dataFolder);
const bucket = backend.bucket();
const inFolder = (name) => path.join(dataFolder, name);
const later = async () => (await backend.advanceClock({ minutes: 5 }), backend.now());
const invoice = ({ id }) => admin.call('issueInvoice', { input: { bookingId: id } });
const tables = async () => (await new DynamoDB(backend.aws).listTables({})).TableNames;
const checksumOf = async (file) => (await checkArchive(file)).mark.archiveChecksum;

/** The backend, with each request first shown to `see`, which may fail it or answer for it. */
function watched(see) {
  const http = new NodeHttpHandler();
  async function handle(request, options) {
    const action = request.headers['x-amz-target'];
    const answer = action && see(`${action} ${new TextDecoder().decode(request.body)}`);
    if (!answer) return http.handle(request, options);
    return {
      response: { statusCode: 200, headers: {}, body: Buffer.from(JSON.stringify(answer)) },
    };
  }
  return { ...target, client: { ...target.client, requestHandler: { handle } } };
}

await setUpInvoicing(backend, 'SMALL_BUSINESS');
const guest = await addContact(ADDRESS);
const kept = await book('2031-06-01', '2031-06-05', { contactId: guest.id });
const deleted = await book('2031-07-03', '2031-07-10');
await pay(deleted, 'DEPOSIT', 99.5);
await bucket.put('public/gallery-images/replaced', 'old', 'image/jpeg');
await bucket.put('public/gallery-images/deleted', 'old');
const quiet = await later();
await backUp(target, inFolder('then.gz'));

await later();
await pay(kept, 'DEPOSIT', 50);
await later();
await admin.call('deleteBooking', { input: { id: deleted.id } });
await update(kept, { numberOfGuests: 1 });
await book('2031-08-01', '2031-08-05');
const issued = await invoice(kept);
await bucket.put('public/gallery-images/replaced', 'new');
await bucket.remove('public/gallery-images/deleted');
await bucket.put('public/gallery-images/added', 'new');
await later();
await backUp(target, inFolder('now.gz'));

const summer = () => taken('2031-07-01', '2031-08-31');
const [THEN, NOW] = [['2031-07-03/2031-07-10'], ['2031-08-01/2031-08-05']];

test('the command writes what a backup at that moment would have, and changes nothing', async () => {
  const folder = temporaryFolder();
  const words = [...formatMoment(quiet).split(' '), '--data', dataFolder];
  const { code, stdout } = await startScript('scripts/recover.ts', words, { INIT_CWD: folder })
    .ended;
  expect(code).toBe(0);
  const file = path.join(folder, readdirSync(folder)[0]);
  expect(await checksumOf(file)).toBe(await checksumOf(inFolder('then.gz')));
  expect(stdout).toContain('Booking (new): 2031-08-01 2031-08-05 CONFIRMED');
  expect(stdout).toContain(`Invoice (new): ${issued.number}`);
  expect(stdout).toContain(`npm run recover -- --apply ${file} --data ${dataFolder}`);

  await backUp(target, inFolder('still.gz'));
  expect(await checksumOf(inFolder('still.gz'))).toBe(await checksumOf(inFolder('now.gz')));
  expect(await tables()).toEqual([...backend.tables].sort());
});

test('a moment just after a write gives way to one before it, even if only the copies show that write', async () => {
  const [row] = (await backend.table('Payment').all()).filter(
    ({ bookingId }) => bookingId === kept.id,
  );
  const written = new Date(row.updatedAt);
  // The first reading is that of the present.
  let isPresent = true;
  const forgetful = watched((request) => {
    isPresent &&= !request.includes('RestoreTable');
    return isPresent && request.includes('.Scan ') && { Items: [] };
  });
  const { moment } = await recover(
    forgetful,
    new Date(written.getTime() + 5000),
    inFolder('busy.gz'),
  );
  expect(moment < written).toBe(true);
  expect(await checksumOf(inFolder('busy.gz'))).toBe(await checksumOf(inFolder('then.gz')));
});

test('a table that a later deploy added held nothing, and a time out of reach leaves no copy', async () => {
  const younger = watched(
    (request) =>
      /DescribeTable .*"Payment-local-NONE"/.test(request) && {
        Table: { CreationDateTime: backend.now() / 1000 },
      },
  );
  await recover(younger, quiet, inFolder('older.gz'));
  const models = (await checkArchive(inFolder('older.gz'))).records.map(({ model }) => model);
  expect([models.includes('Booking'), models.includes('Payment')]).toEqual([true, false]);

  await expect(recover(target, new Date('2001-01-01'), inFolder('never.gz'))).rejects.toThrow(
    '35 days',
  );
  expect(await tables()).toEqual([...backend.tables].sort());
});

test('going back survives an interruption, keeps an enquiry, reuses no invoice number and can be undone', async () => {
  const [then, saved] = [await checkArchive(inFolder('then.gz')), inFolder('replaced.gz')];
  const killed = watched((request) => {
    if (/BatchWriteItem .{0,20}"Occupancy-/.test(request)) throw new Error('Killed');
  });
  await expect(replace(killed, then, saved)).rejects.toThrow('Killed');
  await expect(summer()).rejects.toThrow('wiederhergestellt');
  await expect(requireRestored(target, { data: dataFolder })).rejects.toThrow(
    'npm run recover -- --apply',
  );
  await expect(restore(target, then)).rejects.toThrow('recover --apply');
  const input = { firstName: 'Neu', lastName: 'Gast', email: 'neu@example.org', message: 'Frei?' };
  await visitor.call('submitEnquiry', { input });

  const { savedTo, losses } = await replace(target, then, inFolder('half.gz'));
  expect([savedTo, await checksumOf(saved)]).toEqual([saved, await checksumOf(inFolder('now.gz'))]);
  expect(losses).toContain('Payment (new): 2031-05-10 50');
  expect(await summer()).toEqual(THEN);
  expect(await admin.list('listPayments')).toMatchObject([{ bookingId: deleted.id, amount: 99.5 }]);
  expect(String(await bucket.get('public/gallery-images/deleted'))).toBe('old');
  expect(await bucket.keys('public/gallery-images/added')).toEqual([]);
  expect(await admin.list('listContacts')).toContainEqual(
    expect.objectContaining({ email: input.email }),
  );
  await backend.runSchedule('upkeep');
  expect((await backend.table('Upkeep').all()).flatMap(({ findings = [] }) => findings)).toEqual(
    [],
  );
  expect((await invoice(kept)).number > issued.number).toBe(true);

  const undo = ['--apply', saved, '--data', dataFolder];
  expect(
    await startScript('scripts/recover.ts', undo, { INIT_CWD: temporaryFolder() }).ended,
  ).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Contact (new): Neu Gast neu@example.org'),
  });
  expect(await summer()).toEqual(NOW);
});
