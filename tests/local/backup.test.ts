import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../scripts/backup/back-up';
import { checkArchive, restore } from '../../scripts/backup/restore';
import { startBackend } from '../../scripts/harness/start-backend';
import { localTarget } from '../../scripts/target/target';
import { useBackend } from '../support/backend';
import { bookingDesk } from '../support/bookings';
import { runScript, startScript, temporaryFolder } from '../support/commands';

const source = await useBackend({ now: '2031-05-10T08:00:00Z' });
const desk = bookingDesk(source);
const guest = await desk.addContact({ lastName: 'Güneş', notes: 'zwei\nZeilen\u2028und mehr' });
await desk.pay(
  await desk.book('2031-07-03', '2031-07-10', { contactId: guest.id }),
  'DEPOSIT',
  99.5,
);
const picture = randomBytes(300_000);
await source.bucket().put('public/gallery-images/Düne 1.jpg', picture, 'image/jpeg');
await source.bucket().put('protected/admin/empty.txt', '');

const archive = path.join(source.dataFolder, 'first.backup.gz');
await backUp(await localTarget(source.dataFolder), archive);
const linesOf = (file) => gunzipSync(readFileSync(file)).toString().trimEnd().split('\n');
/** The header holds the time of the backup. */
const contentOf = (file) => linesOf(file).slice(1);

test('a backup, restored into a new folder and backed up again, has the same records and files', async () => {
  const folder = temporaryFolder();
  const [data, again] = [path.join(folder, 'data'), path.join(folder, 'again.backup.gz')];
  expect(await runScript('scripts/restore.ts', [archive, '--data', data])).toMatchObject({
    code: 0,
  });
  expect(await runScript('scripts/backup.ts', [again, '--data', data])).toMatchObject({ code: 0 });
  expect(contentOf(again)).toEqual(contentOf(archive));
});

test("a restore by a deploy's outputs replaces its standard data, can be repeated, and gives a working backend", async () => {
  // Another year, so that its standard tariffs are not those of the archive.
  const fresh = await startBackend({ now: '2029-05-10T08:00:00Z' });
  onTestFinished(fresh.stop);
  const outputs = await (await fetch(`${fresh.origin}/amplify_outputs.json`)).json();
  delete outputs.custom.userPoolEndpoint;
  const file = path.join(fresh.dataFolder, 'outputs.json');
  writeFileSync(file, JSON.stringify(outputs));
  const { endpoint, credentials } = fresh.aws;
  const env = {
    AWS_PROFILE: undefined,
    AWS_ENDPOINT_URL: endpoint,
    AWS_ACCESS_KEY_ID: credentials.accessKeyId,
    AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
  };

  expect(
    await startScript('scripts/restore.ts', [archive, '--aws', file], env).ended,
  ).toMatchObject({ code: 0 });
  const target = await localTarget(fresh.dataFolder);
  await restore(target, await checkArchive(archive));
  await backUp(target, file);
  expect(contentOf(file)).toEqual(contentOf(archive));

  const served = await fetch(`${fresh.origin}/_files/public/gallery-images/Düne 1.jpg`);
  expect([
    served.headers.get('content-type'),
    picture.equals(Buffer.from(await served.arrayBuffer())),
  ]).toEqual(['image/jpeg', true]);
  expect(await fresh.admin.list('bookingsByContact', { contactId: guest.id })).toMatchObject([
    { paidAmount: 99.5 },
  ]);
  await fresh.setClock('2031-05-11');
  await expect(bookingDesk(fresh).book('2031-07-05', '2031-07-08')).rejects.toThrow('[CONFLICT]');
});

test('a backend with records of its own is left as it is', async () => {
  await desk.addContact();
  const before = await source.table('Contact').all();
  await expect(
    restore(await localTarget(source.dataFolder), await checkArchive(archive)),
  ).rejects.toThrow('not empty');
  expect(await source.table('Contact').all()).toEqual(before);
});

test('a tip that the hosts have edited is no standard data to be replaced', async () => {
  const fresh = await startBackend();
  onTestFinished(fresh.stop);
  const [{ id }] = await fresh.admin.list('listActivitySections');
  await fresh.admin.call('saveActivitySection', { input: { id, sectionTitle: 'Unser Watt' } });
  await expect(
    restore(await localTarget(fresh.dataFolder), await checkArchive(archive)),
  ).rejects.toThrow('a record in ActivitySection');
});

const bytes = readFileSync(archive);
const edited = (change) => gzipSync(change(linesOf(archive)).join('\n'));

test.each([
  ['cut off', bytes.subarray(0, bytes.length - 5), 'damaged'],
  ['damaged in one bit', bytes.map((byte, index) => (index === 2000 ? byte ^ 1 : byte)), 'damaged'],
  [
    'changed in one amount',
    edited((lines) => lines.map((line) => line.replace('"99.5"', '"9.5"'))),
    'checksum',
  ],
  ['short of its end', edited((lines) => lines.slice(0, -1)), 'cut off'],
  ['empty', Buffer.alloc(0), 'damaged'],
  ['some other file', gzipSync('{"hello":1}'), 'no backup'],
  [
    'from a newer release',
    edited(([header, ...rest]) => [header.replace('"version":1', '"version":2'), ...rest]),
    'newer release',
  ],
])('an archive that is %s is refused', async (_, content, message) => {
  const file = path.join(temporaryFolder(), 'bad.backup.gz');
  writeFileSync(file, content);
  await expect(checkArchive(file)).rejects.toThrow(message);
});

test('a refused archive does not even create the data folder', async () => {
  const folder = temporaryFolder();
  writeFileSync(path.join(folder, 'cut'), bytes.subarray(0, 5000));
  const { code, stderr } = await runScript('scripts/restore.ts', [
    path.join(folder, 'cut'),
    '--data',
    path.join(folder, 'data'),
  ]);
  expect([code, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringContaining('damaged')]]);
  expect(existsSync(path.join(folder, 'data'))).toBe(false);
});
