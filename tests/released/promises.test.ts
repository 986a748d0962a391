import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { Caller } from '../../local/control/caller';
import { Documents } from '../../local/control/documents';
import { readArchive } from '../../scripts/backup/archive';
import { checkArchive, restore } from '../../scripts/backup/restore';
import { startBackend } from '../../scripts/harness/start-backend';
import { localTarget } from '../../scripts/target/target';
import { everythingAnEditorReads, leaks } from '../support/editors-view';
import { breakingChanges, losses, release, RELEASES, secretsOf } from './release';

describe.each(RELEASES)('release %s', async (name) => {
  const { now, schema, archive, unpack, answers } = release(name);
  const open = (fill) => startBackend({ now, standardData: false, fill });
  const backend = await open(unpack);
  afterAll(backend.stop);
  const current = await backend.control('describe');
  const checked = await checkArchive(archive);
  const secrets = await secretsOf(archive);
  const idsOf = (model) =>
    checked.records.filter((entry) => entry.model === model).map(({ item }) => item.id.S);

  /** Asks as a program of that time does: for every field that its schema had. */
  const documents = new Documents(schema, current.resolved);
  const ofThatTime = ({ headers }) => new Caller(`${backend.origin}/graphql`, documents, headers);
  const models = [...new Set(checked.records.map(({ model }) => model))];

  test('its schema is not broken', () => {
    expect(breakingChanges(schema, current.schema)).toEqual([]);
  });

  test.each([
    ['a removed field', /^ {2}cancellationFee: Float$/m, '', 'Booking.cancellationFee was removed'],
    ['a removed operation', /^ {2}voidPayment\(.*$/m, '', 'voidPayment was removed'],
    ['a newly required input', /^input CancelBookingInput.*{$/m, '$&\n why: ID!', 'why'],
  ])('%s would be found', (_, pattern, replacement, message) => {
    const changed = current.schema.replace(pattern, replacement);
    expect(breakingChanges(schema, changed)).toEqual([expect.stringContaining(message)]);
  });

  test('its fixtures hold a record of every model that it had', () => {
    const types = [...documents.types.keys()];
    const had = current.tables.map((table) => table.split('-')[0]).filter((t) => types.includes(t));
    expect(models).toEqual(expect.arrayContaining(had));
  });

  test('its data folder opens with every record and file', async () => {
    expect(await losses(archive, backend)).toEqual([]);
  });

  test('the lists and the search hold its contacts, bookings and messages', async () => {
    const found = async (operation, args) =>
      (await backend.editor.call(operation, args)).rows.map(({ id }) => id).sort();
    expect(await found('findContacts', { filter: ['all'] })).toEqual(idsOf('Contact').sort());
    expect(await found('findBookings', { view: 'NEWEST' })).toEqual(idsOf('Booking').sort());
    for (const { id, content } of await backend.table('ContactCommunication').all()) {
      const [search] = content.match(/\p{L}{4,}/u);
      expect(await found('findMessages', { search })).toContain(id);
    }
  });

  test('the links and codes in its mails are hidden from editors', async () => {
    const mails = [];
    for await (const entry of readArchive(archive))
      if (entry.model === 'ContactCommunication') mails.push(JSON.stringify(entry));
    expect(leaks(mails, secrets)).not.toEqual([]);
    expect(leaks(await everythingAnEditorReads(backend), secrets)).toEqual([]);
  });

  test('its backup restores every record and file, with those secrets hidden', async () => {
    const restored = await open();
    onTestFinished(restored.stop);
    await restore(await localTarget(restored.dataFolder), checked);
    expect(await losses(archive, restored)).toEqual([]);
    expect(leaks(await everythingAnEditorReads(restored), secrets)).toEqual([]);
  });

  test.each(models.filter((model) => documents.operations.has(`get${model}`)))(
    'each %s is served',
    async (model) => {
      for (const id of idsOf(model)) {
        const { userId } = await backend.table(model).get({ id });
        // Read state is its user's alone, and the fixtures hold no users.
        if (userId) await expect(backend.admin.call(`get${model}`, { id })).rejects.toThrow();
        else
          expect(await ofThatTime(backend.admin).call(`get${model}`, { id })).toMatchObject({ id });
      }
    },
  );

  test('visitors and guests get the answers that they got then', async () => {
    for (const { operation, variables, answer } of answers) {
      // The calendar file and the invoices' addresses hold the time of asking.
      const { invoices = [], calendar, ...rest } = answer;
      const got = await ofThatTime(backend.visitor).call(operation, variables);
      expect(got).toMatchObject(rest);
      expect((got.invoices ?? []).map(({ number }) => number)).toEqual(
        invoices.map(({ number }) => number),
      );
    }
  });

  test('a spoiled folder would be found', async () => {
    const spoiled = await open(unpack);
    onTestFinished(spoiled.stop);
    const [[booking], [payment]] = [idsOf('Booking'), idsOf('Payment')];
    const bookings = spoiled.table('Booking');
    await bookings.put({ ...(await bookings.get({ id: booking })), totalPrice: 1 });
    await spoiled.table('Payment').remove({ id: payment });
    const [changedFile, missingFile] = checked.keys;
    await spoiled.bucket().put(changedFile, 'etwas anderes');
    await spoiled.bucket().remove(missingFile);
    expect((await losses(archive, spoiled)).sort()).toEqual(
      [`Booking/${booking}.totalPrice`, `Payment/${payment}`, changedFile, missingFile].sort(),
    );
  });
});
