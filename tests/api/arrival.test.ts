import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { useBackend } from '../support/backend';
import { placesWith } from '../support/marked-guest';
import { offerDesk } from '../support/offers';
import { feedOf, startPortal } from '../support/portal';
import { todayOf } from '../support/today';

const NOW = '2031-07-02T08:00:00Z';
const backend = await useBackend({ now: NOW });
const { admin, editor, visitor } = backend;
const desk = offerDesk(backend);
const portal = await startPortal();
afterAll(portal.stop);

beforeEach(async () => {
  await desk.startOver(NOW);
  for (const table of ['CheckIn', 'Registration', 'RegistrationPaper'].map(backend.table))
    for (const { id } of await table.all()) await table.remove({ id });
});

const PASSPORT = 'NX4711AB9';
const FORM = {
  ...{ lastName: 'Voorbeeld', firstNames: 'Jan', nationalities: 'niederländisch' },
  ...{ birthDate: '3.7.85', passportNumber: PASSPORT },
};
const FOREIGN = { nationality: 'FOREIGN', arrivalTime: '17:30', forms: [FORM] };

const checkIn = ({ token }, input) =>
  visitor.call('saveGuestCheckIn', { input: { token, ...input } });
const seenBy = (caller, { id }) => caller.call('getBookingCheckIn', { id });
const note = ({ id }, step) => editor.call('notePaperStep', { input: { id, step } });
const papers = () => backend.table('RegistrationPaper').all();
const passports = async () => (await backend.table('Registration').all()).length;
const change = async (stay, input) => desk.update(await desk.reload(stay), input);

async function arriving(input) {
  const booking = await desk.book('2031-07-05', '2031-07-12');
  const stay = { ...booking, ...(await desk.link(booking)) };
  if (input) await checkIn(stay, input);
  return stay;
}

async function nightlyRunOn(day) {
  await backend.setClock(`${day}T08:00:00Z`);
  await backend.runSchedule('contacts');
}

describe('a check-in', () => {
  test("is asked for by the hosts' own arrival mail until it is done, and again after a move", async () => {
    const body = 'Moin,\n\n{{zugang}}\n\nViele Grüße';
    const wifi = { wifiName: 'Koje', wifiPassword: 'wattwurm' };
    await desk.saveSetting('guestMails', { ...wifi, arrival: { enabled: true, body } });
    const stay = await arriving({ nationality: 'GERMAN', arrivalTime: '17:30', companions: 'Mia' });
    const guest = await admin.call('getContact', { id: stay.contactId });
    await backend.runSchedule('offers');
    await change(stay, { checkInDate: '2031-07-04' });
    await backend.runSchedule('offers');
    await desk.saveSetting('guestMails', { arrival: { enabled: false } });

    const mails = (await desk.mailsTo(guest)).map(({ text }) => text);
    expect(mails.map((text) => text.includes(`/gast/${stay.token}`)).sort()).toEqual([false, true]);
    expect(mails[0]).toContain('WLAN-Passwort: wattwurm');
    expect(await placesWith(backend, 'wattwurm')).not.toContain('ContactCommunication.content');
    expect((await desk.view(stay)).checkIn).toMatchObject({
      ...{ isOutdated: true, isComplete: false },
      ...{ arrivalTime: null, companions: 'Mia' },
    });
  });

  test('shows a passport number to admins alone, and others leave it in place', async () => {
    const stay = await arriving();
    const page = await checkIn(stay, { ...FOREIGN, message: 'Türcode 5791, oder?' });
    expect(page.checkIn.registered).toEqual(['Jan Voorbeeld']);
    expect(JSON.stringify(page)).not.toMatch(/NX4711|1985/);
    expect(await placesWith(backend, PASSPORT)).toEqual(['Registration.forms']);
    expect(await seenBy(editor, stay)).toMatchObject({
      forms: null,
      message: 'Türcode [verborgen], oder?',
    });

    const byEditor = (input) =>
      editor.call('saveBookingCheckIn', {
        input: { id: stay.id, nationality: 'FOREIGN', ...input },
      });
    await expect(byEditor({ forms: [] })).rejects.toThrow('[FORBIDDEN]');
    expect(await byEditor({ arrivalTime: '19:00', version: 1 })).toMatchObject({ forms: null });
    await expect(checkIn(stay, { ...FOREIGN, version: 1 })).rejects.toThrow('[STALE]');
    // Sent twice, as after a lost reply.
    for (const version of [2, 2]) await checkIn(stay, { nationality: 'FOREIGN', version });
    expect(await seenBy(admin, stay)).toMatchObject({
      version: 3,
      forms: [{ birthDate: '1985-07-03', passportNumber: PASSPORT }],
    });

    const { url } = await admin.call('exportContact', { id: stay.contactId });
    const files = unzipSync(new Uint8Array(await (await fetch(url)).arrayBuffer()));
    expect(strFromU8(files['auskunft.txt'])).toContain(`Seriennummer des Passes: ${PASSPORT}`);
    await checkIn(stay, { nationality: 'GERMAN' });
    expect(await passports()).toBe(0);
  });

  test('is refused by a revoked link, after departure and for a cancelled stay', async () => {
    const revoked = await arriving();
    const stay = await desk.link(revoked, 'RENEW');
    await expect(checkIn(revoked, FOREIGN)).rejects.toThrow('[NOT_FOUND]');
    await backend.setClock('2031-07-13T08:00:00Z');
    await expect(checkIn(stay, FOREIGN)).rejects.toThrow('Nach der Abreise');
    await backend.setClock(NOW);
    await admin.call('cancelBooking', { input: { id: stay.id } });
    await expect(checkIn(stay, FOREIGN)).rejects.toThrow('nur zu einer bestätigten Buchung');
  });
});

test('Wi-Fi and the house guide show only from the day of the arrival mail until departure', async () => {
  const houseGuide = [{ title: 'Müll', text: 'Dienstags.' }];
  await desk.saveSetting('guestMails', { wifiName: 'Koje', wifiPassword: 'wattwurm', houseGuide });
  const stay = await arriving();
  const shown = [];
  for (const day of ['01', '02', '12', '13']) {
    await backend.setClock(`2031-07-${day}T08:00:00Z`);
    shown.push(JSON.stringify(await desk.view(stay)).match(/wattwurm|Dienstags\./g)?.length ?? 0);
  }
  expect(shown).toEqual([0, 2, 2, 0]);
});

describe('a Meldeschein', () => {
  test('is gone a year after the real departure, and its paper is then to be destroyed', async () => {
    const stay = await arriving(FOREIGN);
    await expect(note(stay, 'SIGNED')).rejects.toThrow('erst am Tag der Ankunft');
    await backend.setClock('2031-07-05T16:00:00Z');
    const today = await todayOf(editor);
    expect(today.registrations.toSign).toMatchObject([{ id: stay.id }]);
    expect(JSON.stringify(today)).not.toContain(PASSPORT);
    await note(stay, 'SIGNED');
    expect((await todayOf(editor)).registrations.toSign).toEqual([]);
    await expect(checkIn(stay, FOREIGN)).rejects.toThrow('schon unterschrieben');
    await expect(checkIn(stay, { nationality: 'GERMAN' })).rejects.toThrow('schon unterschrieben');
    await change(stay, { checkOutDate: '2031-07-14' });

    await nightlyRunOn('2032-07-14');
    expect([await passports(), await papers()]).toEqual([1, []]);
    await backend.setClock('2032-07-14T22:30:00Z');
    expect((await seenBy(admin, stay)).forms).toEqual([]);
    await nightlyRunOn('2032-07-15');
    expect(await placesWith(backend, 'Voorbeeld')).not.toContain('Registration.forms');
    expect([await passports(), await backend.table('CheckIn').all()]).toEqual([0, []]);

    const [paper] = (await todayOf(editor)).registrations.toDestroy;
    expect(paper).toMatchObject({ checkInDate: '2031-07-05', checkOutDate: '2031-07-14' });
    await note(paper, 'DESTROYED');
    expect(await papers()).toEqual([]);
  });

  test('of a cancelled stay is erased by the next daily run', async () => {
    const stay = await arriving(FOREIGN);
    await admin.call('cancelBooking', { input: { id: stay.id } });
    await nightlyRunOn('2031-07-03');
    expect([await passports(), await papers()]).toEqual([0, []]);
  });

  test('does not pass to another guest, nor does the guest card', async () => {
    const stay = await arriving(FOREIGN);
    await change(stay, { guestCardNumber: ' 0815 ' });
    expect((await desk.reload(stay)).guestCardNumber).toBe('0815');
    const passedOn = await change(stay, { contactId: (await desk.addContact()).id });
    expect(passedOn.guestCardNumber).toBeNull();
    expect(await seenBy(admin, stay)).toMatchObject({ version: 0, arrivalTime: null, forms: [] });
    expect(await papers()).toEqual([]);
  });

  test.each([
    ['its booking is deleted', ({ id }) => admin.call('deleteBooking', { input: { id } })],
    ['its guest is erased', ({ contactId: id }) => admin.call('deleteContact', { input: { id } })],
  ])('leaves only the duty to keep the paper when %s', async (_, erase) => {
    const stay = await arriving(FOREIGN);
    await desk.pay(stay, 'OTHER', 100);
    await backend.setClock('2031-08-01T08:00:00Z');
    await erase(stay);
    expect((await todayOf(editor)).registrations).toEqual({ toSign: [], toDestroy: [] });
    expect([await passports(), await backend.table('CheckIn').all()]).toEqual([0, []]);
    await expect(note((await papers())[0], 'DESTROYED')).rejects.toThrow(
      'bis 12.07.2032 aufbewahren',
    );
  });
});

describe("the cleaner's link", () => {
  const link = (enabled = true) => admin.call('saveCleanerLink', { enabled });
  const plan = (token) => visitor.call('getCleaningPlan', { token });
  const tick = (token, { id, preparation }, isDone = true) =>
    visitor.call('tickCleaning', { input: { token, id, preparation, isDone } });

  test('opens nothing once replaced or revoked, and nothing of a guest', async () => {
    await expect(plan('')).rejects.toThrow('[NOT_FOUND]');
    const stay = await arriving();
    const [replaced, token] = [await link(), await link()];
    const [first] = await plan(token);
    await expect(desk.view({ token })).rejects.toThrow('[NOT_FOUND]');
    await expect(editor.call('getPrivateSetting', { id: 'cleanerLink' })).rejects.toThrow(
      'Unauthorized',
    );
    await expect(desk.saveSetting('cleanerLink', { token: 'a' })).rejects.toThrow('[NOT_FOUND]');
    for (const wrong of [replaced, stay.token])
      await expect(plan(wrong)).rejects.toThrow('[NOT_FOUND]');
    await link(false);
    for (const wrong of [token, ''])
      await expect(tick(wrong, first)).rejects.toThrow('[NOT_FOUND]');
  });

  test("shows days and beds of own and portal stays, and its tick follows the stays' changes", async () => {
    const token = await link();
    const leaving = await desk.book('2031-06-28', '2031-07-02');
    const stay = await arriving({ ...FOREIGN, wantsHighChair: true, message: 'Privat' });
    portal.serve(feedOf(['2031-07-20', '2031-07-25', 'Reserved', 'stay-1']));
    await admin.call('saveCalendarFeed', { input: { name: 'Airbnb', url: portal.url } });

    const [current, next, last] = await plan(token);
    expect(current).toEqual({
      ...{ id: '2031-07-02', departure: '2031-07-02', checkoutTime: '11:00' },
      ...{ arrival: '2031-07-05', checkinTime: '15:00', preparation: '2 Betten, Hochstuhl' },
      ...{ mayTick: true, doneAt: null, isChanged: false },
    });
    expect(next).toMatchObject({
      arrival: '2031-07-20',
      preparation: 'Zahl der Betten noch offen',
    });
    expect(last).toMatchObject({ departure: '2031-07-25', arrival: null });
    await expect(tick(token, next)).rejects.toThrow('erst ab dem Tag der Abreise');
    expect((await tick(token, current))[0].doneAt).not.toBeNull();

    await change(stay, { numberOfGuests: 3 });
    await expect(tick(token, current)).rejects.toThrow('[STALE]');
    const [changed] = await plan(token);
    expect(changed).toMatchObject({ isChanged: true, doneAt: null });
    await tick(token, changed);
    await change(leaving, { checkOutDate: '2031-07-03' });
    expect((await plan(token))[0]).toMatchObject({ departure: '2031-07-03', doneAt: null });
  });
});
