import { staySpan } from '#domain/availability/day-parts';
import { conflictsOf } from '#domain/availability/occupancy';
import { exportedPeriods } from '#domain/calendars/export-periods';
import { holdersOf } from '#domain/calendars/holders';
import { stayEntry } from '#domain/calendars/imported-stay';
import { reconcile } from '#domain/calendars/reconcile';
import { afterServing, knownToPortal } from '#domain/calendars/served-periods';
import { newIssuesOf } from '#domain/calendars/stay-issues';
import { berlinDay } from '#domain/days/berlin-time';
import { addDays, dayNumber } from '#domain/days/day';

/** Days count from 30 June, so 3 is 3 July. */
export const day = (number) => addDays('2027-06-30', number);
export const numberOf = (date) => dayNumber(date) - dayNumber(day(0));
export const dates = (from, to) => ({ checkIn: day(from), checkOut: day(to) });
const eventOf =
  (kind) =>
  (from, to, uid = crypto.randomUUID()) => ({
    ...dates(from, to),
    uid,
    kind,
    summary: kind,
    description: '',
  });
export const [reserved, closed, blocked] = ['RESERVATION', 'UNLABELLED', 'BLOCK'].map(eventOf);

/** The records in memory, with the steps that the functions take. */
export function apartment() {
  const [ours, stays, archived, exports] = [new Map(), new Map(), new Set(), new Map()];
  let now = new Date('2027-06-01T10:00:00Z');
  const entries = () => [
    ...ours.values(),
    ...[...stays.values()].flatMap((stay) => stayEntry(stay) ?? []),
  ];
  const holders = () =>
    holdersOf(entries(), [...stays.values()], [{ id: 'paper', source: 'AIRBNB' }]);
  const entryOf = (ownerId, from, to) => ({
    kind: 'BOOKING',
    ownerId,
    ...staySpan(dates(from, to)),
  });
  return {
    stays,
    ours,
    wait: (hours) => (now = new Date(now.getTime() + hours * 3_600_000)),
    goTo: (number) => (now = new Date(`${day(number)}T10:00:00Z`)),
    book: (id, from, to) => ours.set(id, entryOf(id, from, to)),
    canBook: (id, from, to) => conflictsOf(entryOf(id, from, to), entries(), now).length === 0,
    dismissConflicts() {
      for (const stay of stays.values()) stay.echoOf.push(...stay.conflictsWith.splice(0));
    },
    listed: () =>
      [...stays.values()]
        .map(
          (stay) =>
            `${stay.feedId} ${stay.kind} ${numberOf(stay.checkInDate)}-${numberOf(stay.checkOutDate)}`,
        )
        .sort(),
    exportTo(id) {
      const periods = exportedPeriods(holders(), now.toISOString().slice(0, 10), id);
      const served = afterServing(exports.get(id)?.served ?? [], periods, now);
      exports.set(id, { served, lastReadAt: now.toISOString() });
      return periods;
    },
    sync(id, events, { ignoreBlocks = false, confirmEmpty = false, cancelledUids = [] } = {}) {
      const before = entries();
      const result = reconcile({
        portal: { id, name: id, source: 'AIRBNB', ignoreBlocks },
        feed: { events, cancelledUids },
        stays: [...stays.values()].filter((stay) => stay.feedId === id && !archived.has(stay.id)),
        holders: holders().filter(({ nights }) => nights.to >= dayNumber(berlinDay(now))),
        served: knownToPortal(exports.get(id), now),
        confirmEmpty,
        now,
        newId: () => crypto.randomUUID(),
      });
      for (const { type, stay } of result.changes) {
        if (type === 'REMOVE') stays.delete(stay.id);
        else stays.set(stay.id, stay);
        if (type === 'ARCHIVE') archived.add(stay.id);
      }
      const saves = result.changes.filter(({ type }) => type === 'SAVE');
      const alarms = saves.flatMap((change) => newIssuesOf(change.stay, change.before, before));
      return { ...result, alarms: alarms.map(({ type }) => type) };
    },
  };
}
