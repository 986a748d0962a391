import { expect, test } from 'vitest';
import { blackoutSpan, staySpan } from '../availability/day-parts';
import { gapsIn } from '../availability/gaps';
import { isReturningGuest } from '../bookings/returning-guest';
import { DEFAULT_SETTINGS } from '../settings/public-settings';
import { standardTariffs } from '../tariffs/standard-tariffs';
import { ruleSentences } from '../texts/rule-wording';
import { instantObstacle } from './instant-obstacle';

const july = (day) => `2031-07-${String(day).padStart(2, '0')}`;
const stay = (from, to) => ({ checkIn: july(from), checkOut: july(to) });
const booked = (from, to) => staySpan(stay(from, to));
const closed = (from, to) => blackoutSpan({ startDate: july(from), endDate: july(to) });
const tariffs = standardTariffs(2031).map((tariff) =>
  tariff.name === 'Hauptsaison' ? { ...tariff, arrivalDays: [5, 6] } : tariff,
);

test.each([
  ['two stays', [booked(5, 10), booked(12, 15)], [stay(10, 12)]],
  ['two blackouts', [closed(5, 9), closed(13, 15)], [stay(10, 12)]],
  ['stays that adjoin', [booked(5, 10), booked(10, 15)], []],
  ['stays too far apart', [booked(5, 10), booked(14, 15)], []],
  ['stays around a gap that has begun', [booked(1, 2), booked(4, 9)], []],
])('the gaps between %s are found', (_, taken, gaps) => {
  expect(gapsIn(taken, 3, july(3))).toEqual(gaps);
});

test.each([
  ['CONFIRMED', july(3), true],
  ['CONFIRMED', july(4), false],
  ['COMPLETED', july(2), true],
  ['CANCELLED', july(2), false],
  ['NO_SHOW', july(2), false],
  ['PENDING', july(2), false],
])('on 3 July, a %s stay until %s makes a returning guest: %s', (status, checkOutDate, is) => {
  expect(isReturningGuest([{ status, checkOutDate }], july(20), july(3))).toBe(is);
});

test.each([
  [stay(6, 12), [], 'Die Anreise ist in dieser Zeit freitags oder samstags.'],
  [stay(5, 7), [], 'Der Mindestaufenthalt beträgt 3 Nächte.'],
  [stay(4, 12), [], 'in weniger als 2 Tagen'],
  [stay(5, 12), [booked(12, 15)], 'Am 12.07.2031 wechseln die Gäste'],
  [{ checkIn: '2032-05-01', checkOut: '2032-05-08' }, [], 'Preis'],
])('the guest is told why %o needs an enquiry', (asked, taken, reason) => {
  const settings = { ...DEFAULT_SETTINGS, instantBooking: { enabled: true, leadDays: 2 } };
  const house = { tariffs, settings, taken, today: july(3) };
  expect(instantObstacle({ ...asked, guests: 2, childAges: [] }, house)).toContain(reason);
});

test('the terms say nothing of rules that are off, and name a running period whole', () => {
  const { priceRules } = DEFAULT_SETTINGS;
  expect(ruleSentences(priceRules, standardTariffs(2031), july(3))).toEqual([]);
  expect(ruleSentences({ ...priceRules, gapNights: 3 }, tariffs, july(20))).toEqual([
    'Vom 01.07.2031 bis 31.08.2031 ist die Anreise freitags oder samstags, sonst nach Absprache.',
    expect.stringContaining('Lücke von bis zu 3 Nächten'),
  ]);
});
