import { describe, expect, test } from 'vitest';
import { parseInput } from '../input/parse-input';
import { secretsInSetting } from '../secrets/find-secrets';
import { maskFor } from '../secrets/mask-secrets';
import { GUEST_MAILS_SETTING } from '../timed-mails/guest-mails-setting';
import { checkInFor } from './check-in';
import { checkInSchema, guestCheckInSchema } from './check-in-input';
import { cleaningPlan, preparationFor } from './cleaning-plan';
import { wifiPayload } from './house-guide';
import { destroyBy, keptUntil } from './registration';

const TODAY = '2031-07-10';
const NAMED = { lastName: 'Voorbeeld', firstNames: 'Jan', nationalities: 'niederländisch' };
const readForm = (fields) =>
  parseInput(checkInSchema(TODAY), { nationality: 'FOREIGN', forms: [{ ...NAMED, ...fields }] })
    .forms[0];

describe('a check-in', () => {
  test.each([
    ['3.7.85', '1985-07-03'],
    ['03071985', '1985-07-03'],
    ['1985-07-03', '1985-07-03'],
    ['23-7-1985', '1985-07-23'],
    [' 3. Juli 1985 ', '1985-07-03'],
    ['3.7.04', '2004-07-03'],
    ['11.7.31', '1931-07-11'],
    ['', null],
  ])('reads the date of birth "%s"', (birthDate, expected) => {
    expect(readForm({ birthDate }).birthDate).toBe(expected);
  });

  test.each([
    ['3.7.2085', 'Bitte prüfen Sie das Jahr'],
    ['3.7.1885', 'Bitte prüfen Sie das Jahr'],
    ['03/07/1985', 'nicht eindeutig'],
    ['30.2.1985', 'gibt es nicht'],
  ])('refuses the date of birth "%s"', (birthDate, cause) => {
    expect(() => readForm({ birthDate })).toThrow(cause);
  });

  test('takes a passport number in any case and spacing', () => {
    expect(readForm({ passportNumber: ' nx12 ab 345' }).passportNumber).toBe('NX12AB345');
  });

  test('needs the nationality from a guest, but not from the hosts', () => {
    expect(() => parseInput(guestCheckInSchema(TODAY), {})).toThrow('Staatsangehörigkeit');
    expect(parseInput(checkInSchema(TODAY), { arrivalTime: '16:00' }).arrivalTime).toBe('16:00');
  });

  test('of Germans drops a Meldeschein that was begun', () => {
    const typed = { nationality: 'GERMAN', forms: [{ lastName: '', passportNumber: 'X1' }] };
    expect(parseInput(guestCheckInSchema(TODAY), typed).forms).toBeNull();
  });

  test.each([
    ['Reisebett, Hochstuhl', true, true],
    ['Späte Anreise.\nhochstuhl', false, true],
    ['Bitte kein Reisebett', false, false],
  ])('starts from the wishes "%s"', (specialRequests, wantsTravelCot, wantsHighChair) => {
    const checkIn = checkInFor({ checkInDate: TODAY, specialRequests }, undefined);
    expect(checkIn).toMatchObject({ wantsTravelCot, wantsHighChair, isComplete: false });
  });
});

test.each([
  ['2031-07-12', '2032-07-12', '2032-10-12'],
  ['2031-11-30', '2032-11-30', '2033-02-28'],
])('a Meldeschein of a stay until %s is kept until %s', (checkOutDate, until, by) => {
  expect([keptUntil({ checkOutDate }), destroyBy({ checkOutDate })]).toEqual([until, by]);
});

test.each([
  ['Lüttje Koje', 'Möwe 1234', 'WIFI:T:WPA;S:Lüttje Koje;P:Möwe 1234;;'],
  ['FRITZ!Box;7', 'a:b,c"d\\e', String.raw`WIFI:T:WPA;S:FRITZ!Box\;7;P:a\:b\,c\"d\\e;;`],
  ['Offen', '', 'WIFI:T:nopass;S:Offen;;'],
])('the code for the network %s escapes its separators', (wifiName, wifiPassword, expected) => {
  expect(wifiPayload({ wifiName, wifiPassword })).toBe(expected);
});

test("the Wi-Fi password, a code in the guide and the cleaner's link are secrets", () => {
  const houseGuide = [{ title: 'Radschuppen', text: 'Der Code lautet 86420.' }];
  const setting = { ...GUEST_MAILS_SETTING.defaults, wifiPassword: 'wattwurm', houseGuide };
  const mask = maskFor(secretsInSetting(setting));
  expect(mask(`Mit wattwurm oder 86420? example.org/reinigung/${'a1'.repeat(20)}`)).toBe(
    'Mit [verborgen] oder [verborgen]? example.org/reinigung/[verborgen]',
  );
});

describe('the cleaning plan', () => {
  /** "07-01 07-05" is a stay in 2031. */
  const stay = (days, needs = { beds: 2 }) => {
    const [checkInDate, checkOutDate] = days.split(' ').map((day) => `2031-${day}`);
    return { checkInDate, checkOutDate, checkinTime: '15:00', checkoutTime: '11:00', ...needs };
  };
  const short = (day) => day?.slice(5) ?? '-';

  test.each([
    ['nothing without stays', [], []],
    ['the first arrival, and its departure', ['07-12 07-15'], ['- 07-12', '07-15 -']],
    ['only the departure of a guest in the house', ['07-01 07-05', '07-08 07-15'], ['07-15 -']],
    [
      'a past departure until the next arrival',
      ['07-10 07-15', '07-01 07-05'],
      ['07-05 07-10', '07-15 -'],
    ],
    ['a change on the same day', ['07-05 07-12', '07-12 07-15'], ['07-12 07-12', '07-15 -']],
    ['one departure for a stay that is there twice', ['07-05 07-12', '07-05 07-12'], ['07-12 -']],
    ['a far arrival, but not its departure', ['07-05 07-12', '12-20 12-27'], ['07-12 12-20']],
  ])('shows %s', (_, stays, expected) => {
    const plan = cleaningPlan(
      stays.map((days) => stay(days)),
      [],
      TODAY,
    );
    expect(plan.map(({ departure, arrival }) => `${short(departure)} ${short(arrival)}`)).toEqual(
      expected,
    );
  });

  test('keeps a tick until something else is to be prepared', () => {
    const ticks = [{ id: TODAY, doneAt: '2031-07-10T11:00:00Z', preparedFor: '2 Betten' }];
    const before = (...next) => cleaningPlan([stay('07-05 07-10'), ...next], ticks, TODAY)[0];
    const done = { doneAt: ticks[0].doneAt, isChanged: false };
    expect(before(stay('07-11 07-15'))).toMatchObject(done);
    expect(before(stay('07-20 07-25'))).toMatchObject(done);
    expect(before()).toMatchObject(done);
    expect(before(stay('07-11 07-15', preparationFor(3, { wantsTravelCot: true })))).toMatchObject({
      preparation: '2 Betten, Reisebett',
      doneAt: null,
      isChanged: true,
    });
  });
});
