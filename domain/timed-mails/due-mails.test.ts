import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { berlinInstant } from '../days/berlin-time';
import { addDays } from '../days/day';
import { dueMails, mailKey } from './due-mails';
import { GUEST_MAILS_SETTING } from './guest-mails-setting';
import { fillGuestMail } from './guest-placeholders';
import { obstacleTo } from './obstacles';
import { TIMED_MAILS } from './timed-mail-kinds';

const timing = Object.fromEntries(
  Object.keys(TIMED_MAILS).map((kind) => [
    kind,
    { ...GUEST_MAILS_SETTING.defaults[kind], enabled: true },
  ]),
);
const unpaid = {
  status: 'CONFIRMED',
  checkIn: '2027-07-03',
  checkOut: '2027-07-10',
  confirmedOn: '2027-03-01',
  depositDueOn: '2027-03-08',
  balanceDueOn: '2027-06-03',
  accommodationCents: 83_300,
  paidCents: 0,
  lacksDeposit: true,
};
const paid = (paidCents, paidOn, recordedOn = paidOn) => ({
  paidCents,
  lacksDeposit: false,
  lastPayment: { paidOn, recordedOn },
});
const dueAt = (moment, change = {}, sent = []) =>
  dueMails(
    { ...unpaid, ...change },
    timing,
    sent,
    berlinInstant(moment.slice(0, 10), moment.slice(11) || '10:00'),
  );

describe('timed mails', () => {
  it.each([
    ['2027-03-09', {}, []],
    ['2027-03-10', {}, ['depositReminder']],
    ['2027-03-10 07:59', {}, []],
    ['2027-03-10 20:00', {}, []],
    ['2027-03-13', {}, ['depositReminder']],
    ['2027-03-14', {}, []],
    ['2027-03-10', { fromPortal: true }, []],
    ['2027-03-10', paid(24_990, '2027-03-09'), ['depositReceived']],
    ['2027-04-10', paid(24_990, '2027-03-09', '2027-04-10'), []],
    ['2027-05-31', paid(24_990, '2027-03-09'), ['balanceReminder']],
    ['2027-05-31', paid(83_300, '2027-05-31'), ['paymentReceived']],
    ['2027-06-03', { confirmedOn: '2027-05-25', depositDueOn: '2027-06-01' }, ['balanceReminder']],
    [
      '2027-06-10',
      { confirmedOn: '2027-06-10', balanceDueOn: '2027-06-10', lacksDeposit: false },
      [],
    ],
    [
      '2027-06-13',
      { confirmedOn: '2027-06-10', balanceDueOn: '2027-06-10', lacksDeposit: false },
      ['balanceReminder'],
    ],
    ['2027-06-30', {}, ['arrival']],
    ['2027-07-03', { fromPortal: true }, ['arrival']],
    ['2027-07-04', {}, []],
    ['2027-07-11', { status: 'COMPLETED' }, ['thanks']],
    ['2027-07-11', { status: 'NO_SHOW' }, []],
    ['2027-07-15', {}, []],
  ])('on %s with %j these are due: %j', (moment, change, expected) => {
    expect(dueAt(moment, change)).toEqual(expected);
  });

  it('sends nothing twice, and nothing for a muted, pending or cancelled booking', () => {
    const days = fc.integer({ min: 0, max: 140 }).map((n) => addDays('2027-03-01', n));
    fc.assert(
      fc.property(days, fc.constantFrom(0, 24_990, 83_300), (day, cents) => {
        const payment = cents ? paid(cents, day) : {};
        const sent = dueAt(day, payment).map((kind) => mailKey(kind, unpaid));
        expect(dueAt(day, payment, sent)).toEqual([]);
        for (const silenced of [
          { mailsMuted: true },
          { status: 'PENDING' },
          { status: 'CANCELLED' },
        ]) {
          expect(dueAt(day, { ...payment, ...silenced })).toEqual([]);
        }
      }),
      { seed: 10 },
    );
  });

  it('does not thank again for a payment when the booking moves', () => {
    const sent = [mailKey('depositReceived', unpaid)];
    expect(
      dueAt('2027-03-10', { ...paid(24_990, '2027-03-09'), checkIn: '2027-07-04' }, sent),
    ).toEqual([]);
  });

  it.each([
    ['arrival', '2027-07-01', 'arrival/2027-07-03'],
    ['arrival', '2027-07-01', 'arrival/2027-07-03/2027-07-10'],
    ['thanks', '2027-07-12', 'thanks'],
    ['thanks', '2027-07-12', 'thanks/2027-07-03/2027-07-10'],
  ])('does not repeat %s on %s for a later departure, after %s', (kind, day, key) => {
    const longer = { checkOut: '2027-07-11' };
    expect(dueAt(day, longer)).toEqual([kind]);
    expect(dueAt(day, longer, [key])).toEqual([]);
    expect(dueAt(day, longer, [mailKey(kind, unpaid)])).toEqual([]);
  });

  it.each([
    ['Moin,\nbald geht es los.\n{{zugang}}\nBis dann', 'Moin,\nbald geht es los.\nBis dann'],
    ['Moin,\r\nIhr Code:\r\n{{zugang}}\r\nBis dann', 'Moin,\nBis dann'],
    ['Bald geht es los. Der Code ist {{zugang}}. Gute Fahrt!', 'Bald geht es los. Gute Fahrt!'],
    ['Wir freuen uns. Ihr Code:\n{{zugang}}', 'Wir freuen uns.'],
    ['Moin!\nNutzen Sie z. B. Code {{zugang}} ab dem 3. Juli.', 'Moin!'],
  ])('leaves out no more of %j than what lacks a value', (body, left) => {
    expect(fillGuestMail({ subject: 'Moin', body }, { zugang: '' }).body).toBe(left);
  });

  it.each([
    ['depositReminder', 'Bitte zahlen Sie.', '', /Bankverbindung/],
    ['balanceReminder', 'Bitte zahlen Sie.', '', /Bankverbindung/],
    ['balanceReminder', 'Bitte an DE89 3704 0044 0532 0130 00.', '', /^none$/],
    ['balanceReminder', 'Bitte zahlen Sie.', 'DE89370400440532013000', /^none$/],
    ['arrival', 'Gute Fahrt!', '', /^none$/],
    ['arrival', ' ', '', /nichts übrig/],
  ])('judges whether %s with %j and the IBAN %j can go out', (kind, body, iban, obstacle) => {
    const bank = { iban, accountHolder: 'Max' };
    expect(obstacleTo(kind, { subject: 'Moin', body }, bank) ?? 'none').toMatch(obstacle);
  });

  it("leaves out a paragraph that lacks a value, and takes a guest's name as text", () => {
    const template = {
      subject: 'Für {{name}}',
      body: 'Moin {{ Name }},\n\nIhr Link:\n{{link}}\n\nTschüss',
    };
    expect(fillGuestMail(template, { name: '{{zugang}}', link: '', zugang: '4711' })).toEqual({
      subject: 'Für {{zugang}}',
      body: 'Moin {{zugang}},\n\nTschüss',
    });
  });
});
