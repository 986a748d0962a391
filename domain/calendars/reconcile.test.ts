import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  apartment,
  blocked,
  closed,
  dates,
  day,
  numberOf,
  reserved,
} from '../../tests/support/calendar-records';
import { blackoutSpan, mergeSpans, overlaps } from '../availability/day-parts';
import { stayOf } from '../stays/booked-stay';
import { awaitsTakeOver, stayEntry } from './imported-stay';
import { nightsClosedBy, toNights, toStay } from './nights';
import { requireRoom } from './occupancy-room';

describe('following a feed', () => {
  test('a stay keeps its record when it moves, or when its id changes', () => {
    const home = apartment();
    home.sync('A', [reserved(3, 10, 'x'), closed(20, 25), blocked(100, 200)]);
    const ids = [...home.stays.keys()];
    home.sync('A', [reserved(12, 15, 'x'), closed(20, 25), blocked(101, 201)]);
    expect([...home.stays.keys()]).toEqual(ids);
    expect(home.listed()).toEqual(['A BLOCK 101-201', 'A RESERVATION 12-15', 'A UNLABELLED 20-25']);
  });

  test('blocks that move daily leave nothing behind, and past guests stay on record', () => {
    const home = apartment();
    for (let today = 1; today <= 30; today++) {
      home.goTo(today);
      const guests = today < 10 ? [reserved(Math.max(3, today), 10, 'x')] : [];
      home.sync('A', [blocked(today, today + 1), blocked(today + 90, today + 200), ...guests]);
    }
    expect(home.listed()).toEqual(['A BLOCK 120-230', 'A BLOCK 30-31', 'A RESERVATION 3-10']);
  });

  test('a guest who leaves early keeps the nights already spent', () => {
    const home = apartment();
    home.sync('A', [reserved(3, 10), reserved(20, 25, 'y')]);
    home.goTo(6);
    home.sync('A', [reserved(20, 25, 'y')]);
    expect(home.listed()).toEqual(['A RESERVATION 20-25', 'A RESERVATION 3-6']);
  });

  test('only a confirmation or an explicit cancellation frees the last future stay', () => {
    for (const release of [{ confirmEmpty: true }, { cancelledUids: ['x'] }]) {
      const home = apartment();
      home.sync('A', [reserved(3, 10, 'x'), blocked(100, 200)]);
      expect(home.sync('A', [blocked(100, 200)]).isSuspiciouslyEmpty).toBe(true);
      expect(home.sync('A', []).changes).toEqual([]);
      expect(home.sync('A', [], release).isSuspiciouslyEmpty).toBe(false);
      expect(home.listed()).toEqual([]);
    }
  });

  test('a stay that was taken over reports its move and its cancellation, once each', () => {
    const home = apartment();
    home.sync('A', [reserved(3, 10, 'x')]);
    [...home.stays.values()][0].bookingId = 'ours';
    home.book('ours', 3, 10);
    const feeds = [[reserved(3, 10, 'x')], [reserved(4, 12, 'x')], [reserved(4, 12, 'x')], [], []];
    const alarms = feeds.map((events) => home.sync('A', events, { confirmEmpty: true }).alarms);
    expect(alarms).toEqual([[], ['MOVED'], [], ['CANCELLED'], []]);
    expect(home.canBook('other', 10, 12)).toBe(true);
  });
});

describe('beside our booking from 3 to 10 July', () => {
  test.each([
    ['the same dates, unlabelled', [closed(3, 10)], []],
    ['the same nights in two events', [closed(3, 5), closed(5, 10)], []],
    ['a block over it', [blocked(2, 11)], []],
    ['a guest who arrives as ours leaves', [reserved(10, 12)], []],
    ['a reservation on the same dates', [reserved(3, 10)], ['CONFLICT']],
    ['an unlabelled stay within it', [closed(4, 8)], ['CONFLICT']],
    ['an unlabelled stay around it', [closed(1, 12)], ['CONFLICT']],
  ])('%s is judged rightly, and only once', (_, events, alarms) => {
    const home = apartment();
    home.book('ours', 3, 10);
    home.exportTo('A');
    expect(home.sync('A', events).alarms).toEqual(alarms);
    expect(home.sync('A', events).changes).toEqual([]);
    expect(home.canBook('ours', 2, 10)).toBe(events[0].checkIn !== day(1));
  });

  test.each([
    ['has never read our export', () => undefined],
    ['has not read our export since', (home) => home.exportTo('B')],
  ])('a portal that %s cannot be mirroring it', (_, before) => {
    const home = apartment();
    before(home);
    home.book('ours', 3, 10);
    expect(home.sync('B', [closed(3, 10)]).alarms).toEqual(['CONFLICT']);
    home.exportTo('B');
    home.sync('B', [closed(3, 10)]);
    expect([...home.stays.values()]).toMatchObject([
      { kind: 'UNLABELLED', conflictsWith: ['ours'] },
    ]);
  });

  test("a mirror joined with the portal's own guest gives way only on its own nights", () => {
    const home = apartment();
    home.sync('B', [closed(10, 17)]);
    home.book('ours', 3, 10);
    home.exportTo('B');
    expect(home.sync('B', [closed(3, 17)]).alarms).toEqual([]);
    expect(home.listed()).toEqual(['B ECHO 3-10', 'B UNLABELLED 10-17']);
    expect(home.canBook('ours', 5, 12)).toBe(false);
  });

  test('where both are new at once it raises the alarm, and is split when the hosts dismiss that', () => {
    const home = apartment();
    home.book('ours', 3, 10);
    expect(home.sync('B', [closed(3, 17)]).alarms).toEqual(['CONFLICT']);
    home.dismissConflicts();
    expect(home.sync('B', [closed(3, 17)]).alarms).toEqual([]);
    expect(home.listed()).toEqual(['B ECHO 3-10', 'B UNLABELLED 10-17']);
    expect([...home.stays.values()].filter(awaitsTakeOver)).toHaveLength(1);
  });

  test('a mirror that arrives after we moved the booking does not keep it from moving back', () => {
    const home = apartment();
    home.book('ours', 3, 10);
    home.exportTo('B');
    home.book('ours', 20, 27);
    home.sync('B', [closed(3, 10)]);
    expect(home.canBook('ours', 3, 10)).toBe(true);
  });

  test.each([
    ['unlabelled', [closed(3, 10)], []],
    ['a block', [blocked(3, 10)], []],
    ['joined to a block of the portal', [blocked(3, 40)], [[9, 11]]],
  ])('its mirror, %s, frees the nights as soon as the booking does', (_, events, stillHeld) => {
    const home = apartment();
    home.book('ours', 3, 10);
    home.exportTo('B');
    home.sync('B', events);
    home.ours.clear();
    expect(home.canBook('new', 3, 10)).toBe(true);
    home.sync('B', events);
    expect(home.canBook('new', 3, 10)).toBe(true);
    for (const [from, to] of stillHeld) expect(home.canBook('new', from, to)).toBe(false);
  });

  test('nights that stay closed after the portal has read that they are free may be sold, and are held', () => {
    const home = apartment();
    home.book('ours', 3, 10);
    home.exportTo('B');
    home.sync('B', [closed(3, 10)]);
    home.ours.clear();
    home.exportTo('B');
    home.sync('B', [closed(3, 10)]);
    expect(home.canBook('new', 3, 10)).toBe(false);
  });

  test('a conflict stays on record after our guest has left', () => {
    const home = apartment();
    home.book('ours', 3, 10);
    home.sync('A', [reserved(8, 20, 'x')]);
    home.goTo(12);
    home.sync('A', [reserved(8, 20, 'x')]);
    expect([...home.stays.values()]).toMatchObject([{ conflictsWith: ['ours'] }]);
  });

  test('a mirror that outlives the booking by a day is passed on as a stay', () => {
    const home = apartment();
    home.book('ours', 3, 10);
    home.exportTo('B');
    home.sync('B', [closed(3, 10)]);
    home.ours.clear();
    home.exportTo('B');
    home.wait(3);
    home.sync('B', [closed(3, 10)]);
    expect(home.exportTo('A')).toEqual([]);
    home.wait(24);
    home.sync('B', [closed(3, 10)]);
    expect(home.exportTo('A').map(toStay)).toEqual([dates(3, 10)]);
  });

  test.each([reserved, closed])(
    'stay %# that the hosts had entered by hand for that portal is the same stay',
    (kind) => {
      const home = apartment();
      home.book('paper', 3, 10);
      expect(home.sync('A', [kind(3, 10)]).alarms).toEqual([]);
      expect([...home.stays.values()].filter(awaitsTakeOver)).toEqual([]);
    },
  );
});

describe('two feeds', () => {
  test.each([
    [reserved(3, 10), closed(3, 10), [], 1],
    [closed(3, 10), reserved(3, 10), [], 1],
    [closed(3, 10), closed(3, 10), [], 1],
    [blocked(3, 10), closed(3, 10), [], 1],
    [reserved(3, 10, 'x'), reserved(3, 10, 'x'), [], 1],
    [reserved(3, 10), reserved(3, 10), ['CONFLICT'], 2],
    [reserved(3, 10), closed(8, 12), ['CONFLICT'], 2],
  ])('pair %# raises its alarms once and counts each guest once', (a, b, alarms, guests) => {
    const home = apartment();
    const rounds = [1, 2, 3].flatMap(() => [home.sync('A', [a]), home.sync('B', [b])]);
    expect(rounds.flatMap((round) => round.alarms)).toEqual(alarms);
    expect(rounds.some((round) => round.isSuspiciouslyEmpty)).toBe(false);
    expect([...home.stays.values()].filter(awaitsTakeOver)).toHaveLength(guests);
  });
});

test("a feed that would fill a year's record is refused, and one that empties it is not", () => {
  const home = apartment();
  for (let n = 0; n < 100; n++) home.book(crypto.randomUUID(), n, n + 1);
  const ours = [...home.ours.values()];
  const { changes } = home.sync(
    'A',
    Array.from({ length: 100 }, (_, n) => blocked(0, 100 + n)),
  );
  expect(() => requireRoom(ours, changes)).toThrow('für 2027 zu viele Einträge');
  expect(() => requireRoom(ours, changes.slice(0, 10))).not.toThrow();
  const full = [...ours, ...changes.map(({ stay }) => stayEntry(stay))];
  expect(() => requireRoom(full, [{ ...changes[0], type: 'REMOVE' }])).not.toThrow();
});

test('a blackout closes exactly the nights on which a stay would meet it', () => {
  const period = { startDate: day(3), endDate: day(5) };
  const open = { ...period, allowDepartureOnStart: true, allowArrivalOnEnd: true };
  expect(toStay(nightsClosedBy(blackoutSpan(period)))).toEqual(dates(2, 6));
  expect(toStay(nightsClosedBy(blackoutSpan(open)))).toEqual(dates(3, 5));
});

test('two mirroring portals settle on what is really booked, in whatever order things happen', () => {
  const step = fc.record({
    act: fc.constantFrom('book', 'cancel', 'guest', 'leave', 'read', 'sync', 'read', 'sync'),
    id: fc.constantFrom('A', 'B'),
    slot: fc.integer({ min: 0, max: 3 }),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      const home = apartment();
      const guests = new Map();
      const mirrors = { A: [], B: [] };
      const nightsOf = (slot) => toNights(dates(slot * 5 + 1, slot * 5 + 6));
      const ownOf = (id) =>
        [...guests].filter(([, by]) => by === id).map(([slot]) => nightsOf(slot));
      const asEvents = (periods, kind) =>
        periods
          .map(toStay)
          .map(({ checkIn, checkOut }) => kind(numberOf(checkIn), numberOf(checkOut)));
      // A labels its events as Airbnb does; B labels none and joins neighbours.
      const feedOf = (id) =>
        id === 'A'
          ? [...asEvents(ownOf(id), reserved), ...asEvents(mirrors.A, blocked)]
          : asEvents(mergeSpans([...ownOf(id), ...mirrors.B]), closed);
      const read = (id) => (mirrors[id] = home.exportTo(id));
      const sync = (id) => home.sync(id, feedOf(id), { confirmEmpty: true });

      for (const { act, id, slot } of steps) {
        const isFree = !guests.has(slot) && !home.ours.has(`ours${slot}`);
        const [from, to] = [slot * 5 + 1, slot * 5 + 6];
        if (act === 'book' && isFree && home.canBook('new', from, to))
          home.book(`ours${slot}`, from, to);
        if (act === 'cancel') home.ours.delete(`ours${slot}`);
        const isOnSale = !mirrors[id].some((period) => overlaps(period, nightsOf(slot)));
        if (act === 'guest' && isFree && isOnSale) guests.set(slot, id);
        if (act === 'leave') guests.delete(slot);
        if (act === 'read') read(id);
        if (act !== 'sync') continue;
        sync(id);
        for (const { checkIn } of ownOf(id).map(toStay)) {
          expect(home.canBook('new', numberOf(checkIn), numberOf(checkIn) + 1)).toBe(false);
        }
      }
      for (let round = 0; round < 12; round++) {
        home.wait(3);
        home.dismissConflicts();
        for (const id of ['A', 'B']) [read, sync].forEach((action) => action(id));
      }

      const oursHeld = [...home.ours.values()].map(nightsClosedBy);
      const imported = [...home.stays.values()].map(stayOf).map(toNights);
      expect(mergeSpans([...oursHeld, ...imported])).toEqual(
        mergeSpans([...oursHeld, ...ownOf('A'), ...ownOf('B')]),
      );
      expect(mergeSpans(mirrors.A)).toEqual(mergeSpans([...oursHeld, ...ownOf('B')]));
      expect(mergeSpans(mirrors.B)).toEqual(mergeSpans([...oursHeld, ...ownOf('A')]));
      const settled = home.listed();
      ['A', 'B'].forEach(sync);
      expect(home.listed()).toEqual(settled);
    }),
    { seed: 9, numRuns: 100 },
  );
});
