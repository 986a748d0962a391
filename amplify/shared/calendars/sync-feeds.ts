import { FEED_LIMITS } from '#domain/calendars/calendar-values';
import { emptinessNotice, failureNotice, issueNotices } from '#domain/calendars/feed-notices';
import { hasFailedForLong } from '#domain/calendars/feed-status';
import { currentEvents, eventsInBusiestYear, feedHorizon } from '#domain/calendars/feed-window';
import { readFeed, type Feed } from '#domain/calendars/read-feed';
import { berlinDay } from '#domain/days/berlin-time';
import type { Parsed } from '#domain/parsed';
import type { Row } from '../../data/rows';
import { queueNotice } from '../outbox/queue-notice';
import { reportFailure } from '../report-failure';
import { transact } from '../transact';
import type { Transaction } from '../transaction';
import { applyFeed } from './apply-feed';
import { downloadFeed } from './download-feed';

type Portal = Row<'CalendarFeed'>;

interface Fetched {
  portal: Portal;
  at: string;
  deadline: number;
  result: Parsed<Feed>;
}

/** Leaves the function time to answer, or to confirm the booking that is waiting. */
const BUDGET_MS = 15_000;
const UNFINISHED = 'Der Kalender ist sehr lang und erst zum Teil übernommen.';

export const NO_EVENTS: Feed = { events: [], cancelledUids: [] };

async function readPortal({ url }: Portal): Promise<Parsed<Feed>> {
  if (!url) return { ok: true, value: NO_EVENTS };
  const file = await downloadFeed(url);
  const today = berlinDay(new Date());
  const feed = file.ok ? readFeed(file.value, feedHorizon(today)) : file;
  if (!feed.ok) return feed;
  if (eventsInBusiestYear(currentEvents(feed.value.events, today)) <= FEED_LIMITS.staysPerYear) {
    return feed;
  }
  const message = `Der Kalender enthält mehr als ${FEED_LIMITS.staysPerYear} Belegungen in einem Jahr. Gehört er zu mehreren Wohnungen?`;
  return { ok: false, message };
}

/** The feed as it is now, unless what was fetched has been overtaken by a change or a later fetch. */
async function currentPortal(tx: Transaction, { portal, at }: Fetched) {
  const current = await tx.get('CalendarFeed', portal.id);
  if (!current || current.deletingSince || current.url !== portal.url) return undefined;
  return (current.lastSuccessAt ?? '') > at ? undefined : current;
}

async function recordFailure(fetched: Fetched, lastError: string): Promise<void> {
  await transact(async (tx) => {
    const portal = await currentPortal(tx, fetched);
    if (!portal) return;
    const due = !portal.failureNotifiedAt && hasFailedForLong(portal, tx.now);
    tx.put('CalendarFeed', {
      ...portal,
      lastError,
      lastAttemptAt: fetched.at,
      failingSince: portal.failingSince ?? fetched.at,
      failureNotifiedAt: due ? fetched.at : portal.failureNotifiedAt,
    });
    if (due) await queueNotice(tx, failureNotice(portal.name, lastError));
  });
}

async function importStep(tx: Transaction, fetched: Fetched, feed: Feed, confirmEmpty: boolean) {
  const portal = await currentPortal(tx, fetched);
  if (!portal) return undefined;
  const applied = await applyFeed(tx, portal, feed, confirmEmpty);
  tx.put('CalendarFeed', {
    ...portal,
    stayIds: applied.stayIds,
    emptySince: applied.isSuspiciouslyEmpty ? (portal.emptySince ?? fetched.at) : null,
    ...(applied.isComplete && {
      lastAttemptAt: fetched.at,
      lastSuccessAt: fetched.at,
      lastError: null,
      failingSince: null,
      failureNotifiedAt: null,
    }),
  });
  if (applied.isSuspiciouslyEmpty && !portal.emptySince)
    await queueNotice(tx, emptinessNotice(portal.name));
  for (const notice of issueNotices(applied.issues)) await queueNotice(tx, notice);
  return applied;
}

async function importFeed(fetched: Fetched, feed: Feed, confirmEmpty: boolean): Promise<void> {
  for (;;) {
    const step = await transact((tx) => importStep(tx, fetched, feed, confirmEmpty));
    if (!step || step.isComplete) return;
    if (performance.now() > fetched.deadline) return recordFailure(fetched, UNFINISHED);
  }
}

const namesItsGuests = ({ result }: Fetched) =>
  Number(result.ok && result.value.events.some(({ kind }) => kind === 'RESERVATION'));

/** Fetches the feeds side by side. One that fails keeps its stays, and holds up no other. */
export async function syncFeeds(portals: readonly Portal[], confirmEmpty = false): Promise<void> {
  const at = new Date().toISOString();
  const deadline = performance.now() + BUDGET_MS;
  const all = await Promise.all(
    portals.map(async (portal) => ({ portal, at, deadline, result: await readPortal(portal) })),
  );
  // Originals before their mirrors, so that a moved stay is known by the time its echo is judged.
  for (const fetched of all.sort((a, b) => namesItsGuests(b) - namesItsGuests(a))) {
    const { result } = fetched;
    try {
      if (result.ok) await importFeed(fetched, result.value, confirmEmpty);
      else await recordFailure(fetched, result.message);
    } catch (error) {
      reportFailure('importFeed', error);
      await recordFailure(fetched, 'Der Kalender konnte nicht gespeichert werden.');
    }
  }
}
