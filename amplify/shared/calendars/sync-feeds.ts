import { emptinessNotice, failureNotice, issueNotices } from '#domain/calendars/feed-notices';
import { hasFailedForLong } from '#domain/calendars/feed-status';
import { FeedError } from '#domain/calendars/ical/feed-error';
import type { Feed } from '#domain/calendars/read-feed';
import type { Parsed } from '#domain/parsed';
import type { Row } from '../../data/rows';
import { queueNotice } from '../outbox/queue-notice';
import { reportFailure } from '../report-failure';
import { transact } from '../transact';
import type { Transaction } from '../transaction';
import { applyFeed, type ApplyOptions } from './apply-feed';
import { readPortals } from './read-portals';
import { shareOfTime } from './share-of-time';

type Portal = Row<'CalendarFeed'>;

interface Fetched {
  portal: Portal;
  at: string;
  result: Parsed<Feed>;
}

/** After this, each feed gets one step. It leaves the function time to answer. */
const BUDGET_MS = 15_000;
const UNFINISHED = 'Der Kalender ist sehr lang und erst zum Teil übernommen.';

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

async function importStep(tx: Transaction, fetched: Fetched, feed: Feed, options: ApplyOptions) {
  const portal = await currentPortal(tx, fetched);
  if (!portal) return undefined;
  const applied = await applyFeed(tx, portal, feed, options);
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

async function importFeed(fetched: Fetched, feed: Feed, deadline: number, options: ApplyOptions) {
  for (;;) {
    const step = await transact((tx) => importStep(tx, fetched, feed, options));
    if (!step || step.isComplete) return;
    if (performance.now() > deadline) return recordFailure(fetched, UNFINISHED);
  }
}

function causeOf(error: unknown): string {
  if (error instanceof FeedError) return error.message;
  reportFailure('importFeed', error);
  return 'Der Kalender konnte nicht gespeichert werden.';
}

const namesItsGuests = ({ result }: Pick<Fetched, 'result'>) =>
  Number(result.ok && result.value.events.some(({ kind }) => kind === 'RESERVATION'));

/** Fetches the feeds side by side. One that fails keeps its stays, and holds up no other. */
export async function syncFeeds(
  portals: readonly Portal[],
  { confirmEmpty = false, budgetMs = BUDGET_MS } = {},
): Promise<void> {
  const at = new Date().toISOString();
  const deadline = performance.now() + budgetMs;
  // Originals before their mirrors, so that a moved stay is known by the time its echo is judged.
  const all = (await readPortals(portals)).sort((a, b) => namesItsGuests(b) - namesItsGuests(a));
  for (const [done, { portal, result }] of all.entries()) {
    const fetched = { portal, at, result };
    const options = { confirmEmpty, allowedMs: shareOfTime(deadline, all.length - done) };
    try {
      if (result.ok) await importFeed(fetched, result.value, deadline, options);
      else await recordFailure(fetched, result.message);
    } catch (error) {
      await recordFailure(fetched, causeOf(error));
    }
  }
}
