import type { Day, Stay } from '../days/day';
import type { Parsed } from '../parsed';
import { FEED_LIMITS, OWN_UID_SUFFIX, type ImportedStayKind } from './calendar-values';
import { childrenOf, readCalendars, textOf, type Component } from './ical/components';
import { contentLines } from './ical/content-lines';
import { countListedDates, isCancelled, occurrencesOf } from './ical/event-periods';
import { FeedError } from './ical/feed-error';
import { withoutMarkers } from './ical/markers';
import { ruleFollower, type RuleFollower } from './ical/recurrence';
import { nightsOfPeriod, ownDay } from './ical/times';
import { zonesOf } from './ical/zones';
import { withinTime } from './within-time';

type EventKind = Exclude<ImportedStayKind, 'ECHO'>;

const RESERVATION = /^(reserved|reserviert)\b/i;
const BLOCK = /^(airbnb \((not available|nicht verfügbar)\)|blocked|geblockt|blockiert|gesperrt)$/i;

/** What a portal says about an event. Only words that cannot mean a guest make a block. */
function kindOfEvent(event: { uid: string; summary: string }, producer: string): EventKind {
  // Booking.com labels guests and closures alike, so none of its words counts.
  if (/booking\.com/i.test(producer + event.uid)) return 'UNLABELLED';
  if (BLOCK.test(event.summary)) return 'BLOCK';
  if (/airbnb/i.test(producer) && /^not available$/i.test(event.summary)) return 'BLOCK';
  if (event.uid.endsWith(OWN_UID_SUFFIX)) return 'UNLABELLED';
  return RESERVATION.test(event.summary) ? 'RESERVATION' : 'UNLABELLED';
}

export interface FeedEvent extends Stay {
  /** With the date added for one of a series. Empty where the feed gives none. */
  uid: string;
  kind: EventKind;
  summary: string;
  description: string;
}

export interface Feed {
  /** Sorted by their dates. */
  events: FeedEvent[];
  cancelledUids: string[];
}

const clean = (text: string, max: number) =>
  Array.from(
    text
      .slice(0, 2 * max)
      .replace(/[^\P{Cc}\n]/gu, ' ')
      .normalize('NFC')
      .trim(),
  )
    .slice(0, max)
    .join('');

const uidOf = (event: Component) => clean(textOf(event, 'UID'), 300);

function requireAtMost(limit: number, count: number, what: string): void {
  if (count <= limit) return;
  throw new FeedError(`Der Kalender enthält mehr als ${limit.toLocaleString('de-DE')} ${what}.`);
}

function groupedByUid(events: readonly Component[]): Component[][] {
  const groups = new Map<unknown, Component[]>();
  for (const event of events) {
    const key = textOf(event, 'UID') || event;
    const group = groups.get(key) ?? [];
    group.push(event);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function wordsOf(event: Component) {
  const summary = clean(textOf(event, 'SUMMARY'), 200);
  return { uid: uidOf(event), summary, description: clean(textOf(event, 'DESCRIPTION'), 500) };
}

function eventsOf(calendar: Component, follow: RuleFollower): FeedEvent[] {
  if (/^cancel$/i.test(textOf(calendar, 'METHOD'))) return [];
  const reading = { zones: zonesOf(calendar), follow };
  const producer = clean(textOf(calendar, 'PRODID'), 200);
  const written = childrenOf(calendar, 'VEVENT');
  // Once per event: a long text would otherwise be read again for each date of its series.
  const words = new Map(written.map((event) => [event, wordsOf(event)]));
  return groupedByUid(written)
    .flatMap((group) => occurrencesOf(group, reading))
    .flatMap(({ event, seriesStart, ...period }) => {
      const [nights, said] = [nightsOfPeriod(period), words.get(event)];
      if (!nights || !said) return [];
      const uid = said.uid + (seriesStart ? `/${ownDay(seriesStart)}` : '');
      return { ...nights, ...said, uid, kind: kindOfEvent({ ...said, uid }, producer) };
    });
}

function read(file: Uint8Array, horizon: Day): Feed {
  const calendars = readCalendars(contentLines(file));
  const written = calendars.flatMap((calendar) => childrenOf(calendar, 'VEVENT'));
  requireAtMost(FEED_LIMITS.events, written.length, 'Termine');
  const listed = written.reduce((sum, event) => sum + countListedDates(event), 0);
  requireAtMost(FEED_LIMITS.listedDates, listed, 'Ausnahmen und Zusatztermine');
  const follow = ruleFollower(horizon);
  const all = withoutMarkers(calendars.flatMap((calendar) => eventsOf(calendar, follow)));
  requireAtMost(FEED_LIMITS.events, all.length, 'Termine');
  const datesOf = (event: FeedEvent) => event.checkIn + event.checkOut;
  const distinct = new Map(all.map((event, n) => [datesOf(event) + (event.uid || n), event]));
  return {
    events: [...distinct.values()].sort((a, b) => datesOf(a).localeCompare(datesOf(b))),
    cancelledUids: written.filter(isCancelled).map(uidOf).filter(Boolean),
  };
}

/**
 * Every occupied range of an iCal file, or why it cannot be trusted: a file is read whole or not
 * at all, since a skipped event would free its nights. An endless series stops at `horizon`.
 */
export function readFeed(
  file: Uint8Array,
  horizon: Day,
  allowedMs: number = FEED_LIMITS.workMs,
): Parsed<Feed> {
  try {
    return { ok: true, value: withinTime(allowedMs, () => read(file, horizon)) };
  } catch (error) {
    const message = error instanceof FeedError ? error.message : 'Der Kalender ist fehlerhaft.';
    return { ok: false, message };
  }
}
