import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../settings/public-settings';
import { TERMS } from './defaults/terms';
import { fillText } from './fill-text';
import {
  cancellationOutlook,
  paymentClause,
  paymentOutlook,
  paymentSteps,
} from './payment-wording';

const plain = (text: string) => text.replaceAll('\u00a0', ' ');
const terms = (changes: object) => ({ ...DEFAULT_SETTINGS.payment, ...changes });

test.each([
  [30, '2031-05-10', 'Anzahlung 210,00 € nach der Bestätigung, der Rest bis 20.06.2031.'],
  [0, '2031-05-10', 'Den Unterkunftspreis zahlen Sie bis 20.06.2031.'],
  [100, '2031-05-10', 'Den Unterkunftspreis zahlen Sie nach der Bestätigung.'],
  [0, '2031-07-01', 'Die Anreise ist bald: Der Unterkunftspreis wird mit der Bestätigung fällig.'],
])('with a deposit of %i percent, a guest reads on %s: %s', (depositPercent, today, text) => {
  expect(plain(paymentOutlook(70_000, '2031-07-20', today, terms({ depositPercent })))).toBe(text);
});

test.each([0, 100])('neither price list nor terms call %i percent a deposit', (depositPercent) => {
  const payment = terms({ depositPercent });
  const facts = { settings: { ...DEFAULT_SETTINGS, payment }, tariffs: [], today: '2031-05-10' };
  expect(paymentSteps(payment)[0].what).toBe('Ganzer Betrag');
  expect(fillText(TERMS, facts)).toContain('Der Unterkunftspreis ist');
  expect(JSON.stringify(paymentSteps(payment)) + fillText(TERMS, facts)).not.toMatch(
    /Anzahlung|Restzahlung|Der Rest/,
  );
});

test('a deadline of no days is said in words', () => {
  expect(plain(paymentClause(terms({ depositDueDays: 0, balanceDueDays: 0 })))).toBe(
    'Die Anzahlung beträgt 30 % des Unterkunftspreises und ist gleich nach der Bestätigung fällig. Der Rest ist am Anreisetag fällig.',
  );
});

const { scale } = DEFAULT_SETTINGS.cancellation;
const COSTS = 'Eine Stornierung kostet ab der Buchung';

test.each([
  ['2031-05-21', scale, 'Kostenlos stornierbar bis 21.05.2031.'],
  ['2031-05-22', scale, `${COSTS} 50 % des Unterkunftspreises, später bis zu 100 %.`],
  ['2031-07-10', scale, `${COSTS} den ganzen Unterkunftspreis.`],
  ['2031-05-22', [{ fromDays: 0, percent: 80 }], `${COSTS} 80 % des Unterkunftspreises.`],
  ['2031-07-19', [{ fromDays: 0, percent: 0 }], 'Kostenlos stornierbar bis zur Anreise.'],
])('a stay booked on %s names what cancelling would cost (case %#)', (today, steps, text) => {
  expect(plain(cancellationOutlook(steps, '2031-07-20', today))).toBe(text);
});
