import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { NodeHttpHandler } from '@smithy/node-http-handler';
import { afterAll, expect, test, vi } from 'vitest';
import { connect } from '../../local/control/connection';
import { backUp } from '../../scripts/backup/back-up';
import { checkArchive, restore } from '../../scripts/backup/restore';
import { reuseBackend } from '../../scripts/harness/start-backend';
import { ADMIN } from '../../scripts/run/local-settings';
import { localTarget } from '../../scripts/target/target';
import { description } from '../deploy/templates';
import { useBackend } from '../support/backend';
import { runScript, startScript, temporaryFolder } from '../support/commands';
import { madeUpArguments } from '../support/made-up-arguments';
import { composeMail } from '../support/mime';
import { offerDesk } from '../support/offers';

const NOW = '2031-05-10T08:00:00Z';
const RESTORING = 'aus einer Sicherung wiederhergestellt';
const BUILD_TIMEOUT_MS = 10 * 60_000;
const folder = mkdtempSync(path.join(tmpdir(), 'luettje-koje-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const source = await reuseBackend({ now: NOW });
const guest = await offerDesk(source).addContact();
await offerDesk(source).book('2031-07-03', '2031-07-10', { contactId: guest.id });
await offerDesk(source).offer('2031-08-01', '2031-08-05');
const feed = await source.admin.call('saveCalendarFeed', { input: { name: 'Airbnb' } });
const { token } = await source.admin.call('getCalendarExport', { id: feed.id });
const file = path.join(folder, 'my backup.gz');
await backUp(await localTarget(source.dataFolder), file);
const archive = await checkArchive(file);

const backend = await useBackend({ now: NOW });
const { book, taken } = offerDesk(backend);
const target = await localTarget(backend.dataFolder);
const occupied = () => taken('2031-07-01', '2031-07-31');
const exported = () =>
  fetch(`${backend.origin}/_functions/calendar-export/${feed.id}/${token}.ics`);

/** The backend as a restore reaches it until the first request that matches `point`. */
function cutOffAt(point: RegExp) {
  const http = new NodeHttpHandler();
  function handle(request, options) {
    const { method, headers, body, path: key } = request;
    const action = headers['x-amz-target'];
    const text = action ? `${action} ${new TextDecoder().decode(body)}` : `${method} ${key}`;
    return point.test(text) ? Promise.reject(new Error('Killed')) : http.handle(request, options);
  }
  return { ...target, client: { ...target.client, requestHandler: { handle } } };
}

const TABLES = [
  'Booking',
  'BookingEvent',
  'CalendarExport',
  'Contact',
  'Occupancy',
  'Offer',
  'PricingConfig',
  'ServiceItem',
];
const POINTS = [
  ['its first file', /^PUT /],
  ...TABLES.map((model) => [`the table ${model}`, new RegExp(`BatchWriteItem .{0,20}"${model}-`)]),
  ['its last write', /DeleteItem/],
];

// A restore catches no error, so a request that fails leaves exactly what a kill would.
test.each(POINTS)('killed before %s, a restore shows no booked night as free', async (_, point) => {
  await expect(restore(cutOffAt(point), archive)).rejects.toThrow('Killed');
  await expect(occupied()).rejects.toThrow(RESTORING);
  await expect(
    backend.admin.call('getOccupiedPeriods', { from: '2031-07-01', to: '2031-07-31' }),
  ).rejects.toThrow(RESTORING);
  await expect(book('2031-07-05', '2031-07-08', { contactId: guest.id })).rejects.toThrow(
    RESTORING,
  );
  expect((await exported()).status).toBe(503);
});

/** Users are in no archive, a guest’s request waits, and what a generated resolver deletes the repeat puts back. */
const GO_ON =
  /User|Invitation|signOut|submitEnquiry|requestBooking|^delete(ServiceItem|PricingConfig)$/;

test('meanwhile, mutations are refused, and no schedule does anything', async () => {
  await backend.advanceClock({ days: 400 });
  await backend.control('takeCalls');
  for (const [name, { kind }] of backend.documents.operations) {
    if (kind !== 'mutation' || GO_ON.test(name)) continue;
    const { errors } = await backend.admin.attempt(name, madeUpArguments(backend.documents, name));
    expect(errors[0]?.message, name).toContain(RESTORING);
  }
  for (const { functionName } of description.schedules) await backend.runSchedule(functionName);
  const calls = (await backend.control('takeCalls')).filter(
    ({ service }) => !['cognito-idp', 'appsync', 'lambda'].includes(service),
  );
  const isMarkRead = ({ operation, resources }) =>
    operation === 'GetItem' && resources[0].includes('/Upkeep-');
  expect(calls.length).toBeGreaterThan(description.schedules.length);
  expect(calls.filter((call) => !isMarkRead(call))).toEqual([]);
  expect(backend.output()).toContain('UNEXPECTED_FAILURE upkeep A restore is unfinished');
  await backend.setClock(NOW);
});

test('half of the data is not backed up, nor mixed with another archive', async () => {
  const half = path.join(folder, 'half.gz');
  await expect(backUp(target, half)).rejects.toThrow('unfinished');
  expect(existsSync(half)).toBe(false);
  const other = { ...archive, mark: { archiveFile: 'other.gz', archiveChecksum: 'other' } };
  await expect(restore(target, other)).rejects.toThrow(`another archive, ${file}`);
});

test('what arrives meanwhile waits through a crash, and reaches its contact once the repeat has ended', async () => {
  const input = {
    firstName: 'E',
    lastName: 'M',
    email: guest.email,
    message: 'Dürfen wir früher kommen?',
  };
  await backend.visitor.call('submitEnquiry', { input });
  await backend.visitor.call('submitEnquiry', { input });
  await backend.receiveMail(
    await composeMail({ from: guest.email, text: 'Gibt es ein Kinderbett?' }),
  );
  await backend.restart();
  await expect(occupied()).rejects.toThrow(RESTORING);
  expect(await backend.mails()).toEqual([]);

  await restore(target, archive);
  expect(await occupied()).toEqual(['2031-07-03/2031-07-10']);
  expect(await (await exported()).text()).toContain('20310703');
  const incoming = (await backend.table('ContactCommunication').all()).filter(
    ({ direction, contactId }) => direction === 'INBOUND' && contactId === guest.id,
  );
  expect(incoming.map(({ content }) => content).sort()).toEqual([
    expect.stringContaining('früher kommen'),
    expect.stringContaining('Kinderbett'),
  ]);
  expect(await backend.table('ParkedWork').all()).toEqual([]);
  expect(await backend.runSchedule('upkeep')).toEqual([]);
});

test(
  'killed in a new folder, a restore is named by the next start, which adds no demo data and lets it be repeated',
  async () => {
    const data = path.join(temporaryFolder(), 'data');
    const first = startScript('scripts/restore.ts', [file, '--data', data]);
    await vi.waitUntil(() => existsSync(path.join(data, 'first-start.json')), {
      timeout: 60_000,
      interval: 5,
    });
    await first.kill();

    const start = startScript('scripts/start.ts', ['--port', '0', '--data', data]);
    await start.ready();
    const command = `npm run restore -- '${file}' --data ${data}\n`;
    expect(start.output.stdout).toContain(command);
    const running = await connect(data);
    await expect(running.visitor.call('getAvailability')).rejects.toThrow(RESTORING);
    expect(
      await runScript('scripts/backup.ts', [path.join(folder, 'new.gz'), '--data', data]),
    ).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(command),
    });

    await restore(await localTarget(data), archive);
    expect(await (await running.signIn(ADMIN)).list('listBookings')).toHaveLength(2);
    await running.visitor.call('getAvailability');
  },
  BUILD_TIMEOUT_MS,
);
