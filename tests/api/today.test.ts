import { expect, test } from 'vitest';
import { useBackend } from '../support/backend';
import { contactRow } from '../support/contacts';
import { todayOf } from '../support/today';

const backend = await useBackend({ now: '2031-05-10T08:00:00Z' });
const { admin, editor } = backend;

test("an editor's parts come from no table that the API keeps for admins", async () => {
  const booking = { id: 'b', contactId: 'c', status: 'PENDING', checkOutDate: '2031-06-05' };
  await backend.table('Booking').put({ ...booking, checkInDate: '2031-06-01' });
  await backend.table('Offer').put({ id: 'b' });
  expect(await todayOf(admin)).toMatchObject({
    holds: [{ id: 'b', isOffer: true }],
    setup: { asksForBookings: true },
  });

  await backend.control('takeCalls');
  const today = await todayOf(editor);
  const tables = (await backend.control('takeCalls'))
    .flatMap(({ resources }) => resources)
    .flatMap((resource) => /table\/(\w+)-/.exec(resource)?.[1] ?? []);
  expect([today.holds, today.setup]).toEqual([[], undefined]);
  expect(tables).toContain('Booking');
  // Of the private settings they learn only whether the cleaner has a link.
  const reads = [...new Set(tables)]
    .map((model) => `get${model}`)
    .filter((read) => backend.documents.operations.has(read) && read !== 'getPrivateSetting');
  for (const read of reads)
    expect((await editor.attempt(read, { id: 'none' })).errors, read).toEqual([]);
});

test('a part that cannot be read says so, and the others still come', async () => {
  await backend.fail({ service: 'dynamodb', target: 'Review-', code: 'Refused', status: 400 });
  const today = await todayOf(admin);
  await backend.clearFaults();
  expect(today.reviews).toBe('Der Server konnte diese Daten nicht lesen.');
  expect({ ...today, reviews: [] }).toEqual(await todayOf(admin));
});

test('of many waiting enquiries it holds the latest, and older ones when asked', async () => {
  const ids = Array.from({ length: 12 }, (_, hour) => String(10 + hour));
  for (const id of ids) {
    const awaitingReplySince = `2031-05-09T${id}:00:00.000Z`;
    await backend.table('Contact').put(contactRow(id, { awaitingReplySince }));
  }
  async function shown(enquiries) {
    const { waiting, hasOlder } = (await todayOf(editor, { enquiries })).enquiries;
    return [waiting.map(({ id }) => id), hasOlder];
  }
  expect(await shown(null)).toEqual([ids.slice(2), true]);
  expect(await shown(-1)).toEqual([ids.slice(2), true]);
  expect(await shown(12)).toEqual([ids, false]);
});
