import { describe, expect, it } from 'vitest';
import { agreedWish, readingsOf, wishAfter, withKnownParty } from './wish';

const TODAY = '2027-02-10';
const july = { checkInDate: '2027-07-03', checkOutDate: '2027-07-10' };
const august = { checkInDate: '2027-08-07', checkOutDate: '2027-08-14' };
const past = { checkInDate: '2026-08-01', checkOutDate: '2026-08-08' };
const family = { guestCount: 3, childAges: [6] };
const arrival = { checkInDate: '2027-09-01' };

describe('a contact’s wish', () => {
  it.each([
    [
      'keeps its party where new dates name none',
      { ...august, childAges: [] },
      { ...august, ...family },
    ],
    ['keeps its dates where only a party is named', { guestCount: 2 }, { ...july, guestCount: 2 }],
    [
      'keeps the ages of a party that is no smaller',
      { guestCount: 3, childAges: [] },
      { ...july, ...family },
    ],
    ['takes new ages', { childAges: [7] }, { ...july, guestCount: 3, childAges: [7] }],
    ['keeps a whole stay against half a one', arrival, { ...july, ...family }],
    ['takes no party that a contact cannot hold', { guestCount: 25 }, { ...july, ...family }],
    ['stays where nothing is said', {}, { ...july, ...family }],
  ])('%s', (_, asked, expected) => {
    expect(wishAfter({ ...july, ...family }, asked, TODAY)).toEqual(expected);
  });

  it('never joins a new arrival to a past departure', () => {
    expect(wishAfter(past, arrival, TODAY)).toEqual(arrival);
  });

  it('is not changed by a message while the guest is waiting for it', () => {
    const waiting = { ...july, ...family, status: 'WARTELISTE' } as const;
    expect(wishAfter(waiting, { ...august, guestCount: 1 }, TODAY)).toEqual({ ...july, ...family });
  });
});

describe('a message’s wish', () => {
  it('borrows the known party only where it names none', () => {
    expect(withKnownParty(august, family)).toEqual({ ...august, ...family });
    expect(withKnownParty({ guestCount: 2 }, family)).toEqual({ guestCount: 2 });
  });

  it.each([
    [{ ...august, ...family }, family],
    [{ ...july, guestCount: 2 }, july],
  ])('with the second reading %j is settled only in %j', (other, settled) => {
    const message = { ...july, ...family, otherReadings: JSON.stringify([other]) };
    expect(agreedWish(readingsOf(message))).toEqual(settled);
  });
});
