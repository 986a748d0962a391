import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../scripts/backup/back-up';
import { checkArchive, restore } from '../../scripts/backup/restore';
import { startBackend } from '../../scripts/harness/start-backend';
import { localTarget } from '../../scripts/target/target';
import { useBackend } from '../support/backend';
import { bookingDesk } from '../support/bookings';
import { temporaryFolder } from '../support/commands';
import { todayOf } from '../support/today';

const backend = await useBackend({ now: '2031-05-10T08:00:00Z' });
const { admin } = backend;
const desk = bookingDesk(backend);
await desk.pay(await desk.book('2031-07-03', '2031-07-10'), 'DEPOSIT', 99.5);
await admin.call('saveExpense', {
  input: { paidOn: '2031-05-01', description: 'Maler', category: 'MAINTENANCE', amount: 119 },
});

const PHOTO = 'public/gallery-images/Düne.jpg';
const status = () => admin.call('getBackupStatus');
const archives = () => backend.bucket().keys('temp/backups/');
const partFolders = () => readdirSync(path.join(backend.dataFolder, 'files', 'parts'));
const erase = ({ id }) =>
  admin.call('deleteContact', { input: { id, deleteCommunications: true } });
/** The header holds the time of the backup. */
const contentOf = (file) => gunzipSync(readFileSync(file)).toString().split('\n').slice(1);

async function pack() {
  await admin.call('startBackup');
  await backend.settle();
  return status();
}

/** Enough for an archive of two parts. */
async function addLargePhoto() {
  await backend.bucket().put(PHOTO, randomBytes(5.5e6), 'image/jpeg');
  onTestFinished(() => backend.bucket().remove(PHOTO));
}

test('the download restores to identical records and files, without an earlier archive in it', async () => {
  await pack();
  await addLargePhoto();
  const { bytes } = await pack();
  expect(await archives()).toHaveLength(1);

  const url = await admin.call('downloadBackup');
  const piece = async (range) =>
    Buffer.from(await (await fetch(url, { headers: { range } })).arrayBuffer());
  const archive = Buffer.concat([await piece('bytes=0-999'), await piece('bytes=1000-')]);
  expect(archive).toHaveLength(bytes);

  const [downloaded, ofSource, ofCopy] = ['a', 'b', 'c'].map((name) =>
    path.join(temporaryFolder(), name),
  );
  writeFileSync(downloaded, archive);
  await backUp(await localTarget(backend.dataFolder), ofSource);
  const fresh = await startBackend();
  onTestFinished(fresh.stop);
  const target = await localTarget(fresh.dataFolder);
  await restore(target, await checkArchive(downloaded));
  await backUp(target, ofCopy);

  // The last line is the checksum of all others.
  const [expected, ...others] = [ofSource, downloaded, ofCopy].map((file) =>
    contentOf(file).at(-2),
  );
  expect(others).toEqual([expected, expected]);
  expect([...(await checkArchive(ofSource)).keys].filter((key) => /^temp|Düne/.test(key))).toEqual([
    PHOTO,
  ]);
  for (const model of ['Booking', 'Payment', 'Expense'])
    expect(await fresh.table(model).all()).toEqual(await backend.table(model).all());
  expect(await fresh.table('Backup').all()).toEqual([]);
});

test('a second press joins the run, and one that never reports can be begun again', async () => {
  await backend.fail({ service: 'lambda', operation: 'Run', target: 'backup' });
  const [first, second] = await Promise.all([admin.call('startBackup'), admin.call('startBackup')]);
  expect(second).toMatchObject({ state: 'WAITING', runId: first.runId });
  await expect(admin.call('downloadBackup')).rejects.toThrow('[EXPIRED]');
  await backend.settle();
  await backend.clearFaults();

  await backend.advanceClock({ minutes: 3 });
  expect(await status()).toMatchObject({
    state: 'FAILED',
    problem: expect.stringContaining('abgebrochen'),
  });
  expect(await pack()).toMatchObject({ state: 'READY', problem: null });
});

test('a failure halfway is reported, and leaves neither an archive nor a part of one', async () => {
  await addLargePhoto();
  await backend.fail({ service: 's3', operation: 'UploadPart', after: 1, status: 400 });
  expect(await pack()).toMatchObject({
    state: 'FAILED',
    problem: expect.stringContaining('Fehler'),
  });
  expect([await archives(), partFolders()]).toEqual([[], []]);

  await backend.clearFaults();
  await backend.fail({ service: 's3', operation: 'GetObject', target: 'Düne', status: 400 });
  expect((await pack()).state).toBe('FAILED');
  expect(await archives()).toEqual([]);
});

test("a guest's erasure takes a finished archive with it, and one that is still being made", async () => {
  const guests = [await desk.addContact(), await desk.addContact()];
  const withdrawn = { state: 'FAILED', problem: expect.stringContaining('Gast gelöscht') };
  await pack();
  await erase(guests[0]);
  expect([await status(), await archives()]).toMatchObject([withdrawn, []]);

  // This holds the run up after it has read the guest, until the SDK repeats the call.
  await backend.fail({
    service: 's3',
    operation: 'PutObject',
    caller: 'backup',
    kind: 'hang',
    times: 1,
  });
  await admin.call('startBackup');
  await expect.poll(async () => (await status()).state).toBe('RUNNING');
  await erase(guests[1]);
  await backend.settle();
  expect([await status(), await archives()]).toMatchObject([withdrawn, []]);
});

test('an archive leaves the bucket when it is discarded, or after three hours', async () => {
  await pack();
  await admin.call('discardBackup');
  expect(await archives()).toEqual([]);

  await pack();
  await backend.runSchedule('backup');
  expect(await archives()).toHaveLength(1);
  await backend.advanceClock({ hours: 3 });
  await expect(admin.call('downloadBackup')).rejects.toThrow('[EXPIRED]');
  await backend.runSchedule('backup');
  expect(await archives()).toEqual([]);
});

test('"Heute" reminds admins a year after a download, and a year after they have skipped that', async () => {
  const isDue = async () => (await todayOf(admin)).backupDue.isDue;
  await pack();
  await admin.call('downloadBackup');
  await backend.setClock('2032-05-09T08:00:00Z');
  expect(await isDue()).toBe(false);

  await backend.setClock('2032-05-10T08:00:00Z');
  expect(await isDue()).toBe(true);
  expect(await todayOf(backend.editor)).not.toHaveProperty('backupDue');
  await admin.call('skipBackupReminder');
  expect(await isDue()).toBe(false);

  await backend.setClock('2033-05-10T08:00:00Z');
  expect(await isDue()).toBe(true);
});
