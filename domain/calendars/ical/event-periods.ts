import { DAY_MS } from '../../days/durations';
import { propertiesOf, propertyOf, textOf, type Component, type Property } from './components';
import { FeedError } from './feed-error';
import type { RuleFollower } from './recurrence';
import {
  afterDuration,
  dayOf,
  isAfter,
  momentOf,
  ownDay,
  readTime,
  shifted,
  type Period,
  type Time,
  ZONES_APART_DAYS,
} from './times';
import type { ZoneLookup } from './zones';

export interface Reading {
  zones: ZoneLookup;
  follow: RuleFollower;
}

export interface Occurrence extends Period {
  event: Component;
  /** Its original start, where it is one of a series. */
  seriesStart?: Time;
}

function timeOf(event: Component, { value, parameters }: Property, { zones }: Reading): Time {
  // Outlook writes whole days as midnight to midnight in the zone of whoever entered them.
  const allDay =
    value.endsWith('T000000') && /^true$/i.test(textOf(event, 'X-MICROSOFT-CDO-ALLDAYEVENT'));
  return readTime(value, zones(parameters.tzid), allDay);
}

function periodOf(event: Component, reading: Reading): Period | undefined {
  const begins = propertyOf(event, 'DTSTART') ?? propertyOf(event, 'RECURRENCE-ID');
  const ends = propertyOf(event, 'DTEND');
  if (!begins) {
    if (ends) throw new FeedError('Der Kalender enthält einen Termin ohne Beginn.');
    return undefined;
  }
  const start = timeOf(event, begins, reading);
  if (ends) return { start, end: timeOf(event, ends, reading) };
  const duration = textOf(event, 'DURATION');
  return { start, end: duration ? afterDuration(start, duration) : start };
}

const listed = (event: Component, name: string): Property[] =>
  propertiesOf(event, name).flatMap(({ value, parameters }) =>
    value.split(',').flatMap((one) => (one.trim() ? [{ value: one, parameters }] : [])),
  );

export const countListedDates = (event: Component): number =>
  listed(event, 'EXDATE').length + listed(event, 'RDATE').length;

/** The clock times are kept, so that midnight to midnight survives a change of the clocks. */
function movedTo({ start, end }: Period, to: Time): Period {
  if (to.zone === start.zone) return { start: to, end: shifted(end, to.wall - start.wall) };
  return { start: to, end: shifted(to, momentOf(end) - momentOf(start)) };
}

function extraPeriods(event: Component, first: Period, reading: Reading): Period[] {
  return listed(event, 'RDATE').map(({ value, parameters }) => {
    const [from = '', until] = value.split('/');
    const start = timeOf(event, { value: from, parameters }, reading);
    if (!until) return movedTo(first, start);
    const end = /^\+?P/i.test(until) ? afterDuration(start, until) : readTime(until, start.zone);
    return { start, end };
  });
}

/** Finds the occurrence that an EXDATE or RECURRENCE-ID means, also when only one has a time. */
function namedIn(times: readonly Time[]): (start: Time) => boolean {
  const dates = new Set(times.filter(({ allDay }) => allDay).map(ownDay));
  const days = new Set(times.map(dayOf));
  const moments = new Set(times.map(momentOf));
  const first = Math.min(...times.map(({ wall }) => wall)) - ZONES_APART_DAYS * DAY_MS;
  const last = Math.max(...times.map(({ wall }) => wall)) + ZONES_APART_DAYS * DAY_MS;
  return (start) => {
    // Each change of a series asks about every occurrence, so the far ones must cost nothing.
    if (start.wall < first || start.wall > last) return false;
    if (start.allDay) return days.has(ownDay(start));
    return dates.has(ownDay(start)) || moments.has(momentOf(start));
  };
}

function seriesOf(event: Component, reading: Reading): Occurrence[] {
  const first = periodOf(event, reading);
  if (!first) return [];
  const starts = propertiesOf(event, 'RRULE').flatMap(({ value }) =>
    reading.follow(value, first.start),
  );
  const periods = [
    ...(starts.length > 0 ? starts.map((start) => movedTo(first, start)) : [first]),
    ...extraPeriods(event, first, reading),
  ];
  const excluded = listed(event, 'EXDATE').map((date) => timeOf(event, date, reading));
  const isExcluded = namedIn(excluded);
  return periods
    .filter(({ start }) => !isExcluded(start))
    .map((period) => ({
      ...period,
      event,
      seriesStart: periods.length > 1 ? period.start : undefined,
    }));
}

function withChange(series: Occurrence[], change: Component, reading: Reading): Occurrence[] {
  const id = propertyOf(change, 'RECURRENCE-ID');
  const period = periodOf(change, reading);
  if (!id || !period) return series;
  const original = timeOf(change, id, reading);
  const isChanged = namedIn([original]);
  const onwards = /THISANDFUTURE/i.test(id.parameters.range ?? '');
  const others = series
    .filter(({ seriesStart, start }) => !isChanged(seriesStart ?? start))
    .map((other) => {
      const { seriesStart } = other;
      if (!onwards || !seriesStart || isAfter(original, seriesStart)) return other;
      const start = shifted(period.start, seriesStart.wall - original.wall);
      return { ...movedTo(period, start), event: change, seriesStart };
    });
  return [...others, { ...period, event: change, seriesStart: original }];
}

export const isCancelled = (event: Component): boolean =>
  /^cancell?ed$/i.test(textOf(event, 'STATUS'));

const sequenceOf = (event: Component) => Number(textOf(event, 'SEQUENCE')) || 0;

/** The occurrences of the events that share one UID: a series, its changes, their revisions. */
export function occurrencesOf(events: readonly Component[], reading: Reading): Occurrence[] {
  const originals = events.filter((event) => !propertyOf(event, 'RECURRENCE-ID'));
  const changes = events.filter((event) => propertyOf(event, 'RECURRENCE-ID'));
  // Some portals give every stay the same UID, so only a higher SEQUENCE replaces an event.
  const newest = Math.max(...originals.map(sequenceOf));
  const standing = originals.filter((event) => sequenceOf(event) === newest && !isCancelled(event));
  if (originals.length > 0 && standing.length === 0) return [];
  return changes
    .sort((a, b) => sequenceOf(a) - sequenceOf(b))
    .reduce(
      (series, change) => withChange(series, change, reading),
      standing.flatMap((event) => seriesOf(event, reading)),
    )
    .filter(({ event }) => !isCancelled(event));
}
