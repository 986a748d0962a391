import { randomUUID } from 'node:crypto';
import { staySpan } from '#domain/availability/day-parts';
import { sourceOfPortal } from '#domain/calendars/feed-status';
import { feedHorizon } from '#domain/calendars/feed-window';
import { holdersOf } from '#domain/calendars/holders';
import { requireRoom } from '#domain/calendars/occupancy-room';
import type { Feed } from '#domain/calendars/read-feed';
import { reconcile } from '#domain/calendars/reconcile';
import { knownToPortal } from '#domain/calendars/served-periods';
import { newIssuesOf, type StayIssue } from '#domain/calendars/stay-issues';
import { withinTime } from '#domain/calendars/within-time';
import { berlinDay } from '#domain/days/berlin-time';
import { maskedFields } from '#domain/secrets/masked-fields';
import type { Row } from '../../data/rows';
import { loadMask } from '../hide-secrets';
import { occupancyIn } from '../occupancy';
import type { Transaction } from '../transaction';
import { removeStay, storeStay } from './store-stay';

/** A transaction takes 100 rows, and the feed, each year's occupancy and the notices are among them. */
const STAYS_PER_STEP = 80;

export interface ApplyOptions {
  confirmEmpty: boolean;
  allowedMs: number;
}

export interface Applied {
  stayIds: string[];
  isComplete: boolean;
  isSuspiciouslyEmpty: boolean;
  issues: StayIssue[];
}

async function surroundingsOf(tx: Transaction) {
  const today = berlinDay(tx.now);
  const entries = await occupancyIn(tx, staySpan({ checkIn: today, checkOut: feedHorizon(today) }));
  const idsOf = (...kinds: string[]) =>
    entries.filter(({ kind }) => kinds.includes(kind)).map(({ ownerId }) => ownerId);
  const [stays, bookings] = await Promise.all([
    tx.getAll('ImportedStay', idsOf('IMPORTED')),
    tx.getAll('Booking', idsOf('BOOKING', 'HOLD')),
  ]);
  return { entries, holders: holdersOf(entries, stays, bookings) };
}

/** Makes the stays on record follow what was read, as far as one transaction allows. */
export async function applyFeed(
  tx: Transaction,
  portal: Row<'CalendarFeed'>,
  feed: Feed,
  { confirmEmpty, allowedMs }: ApplyOptions,
): Promise<Applied> {
  const { entries, holders } = await surroundingsOf(tx);
  const [stays, mask] = await Promise.all([tx.getAll('ImportedStay', portal.stayIds), loadMask()]);
  // Stays are stored masked, and are recognised by their words: both sides must read alike.
  const masked = <T extends object>(words: T): T => ({ ...words, ...maskedFields(words, mask) });
  const input = {
    portal: { ...portal, source: sourceOfPortal(portal) },
    holders,
    served: knownToPortal(await tx.get('CalendarExport', portal.id), tx.now),
    confirmEmpty,
    now: tx.now,
    newId: randomUUID,
  };
  const { changes, isSuspiciouslyEmpty } = withinTime(allowedMs, () => {
    const reconciled = reconcile({
      ...input,
      feed: { ...feed, events: feed.events.map(masked) },
      stays: stays.map(masked),
    });
    requireRoom(entries, reconciled.changes);
    return reconciled;
  });

  const step = changes.slice(0, STAYS_PER_STEP);
  const stayIds = new Set(portal.stayIds);
  for (const { type, stay } of step) {
    await (type === 'REMOVE' ? removeStay(tx, stay) : storeStay(tx, stay));
    if (type === 'SAVE') stayIds.add(stay.id);
    else stayIds.delete(stay.id);
  }
  const issues = step.flatMap((change) =>
    change.type === 'SAVE' ? newIssuesOf(change.stay, change.before, entries) : [],
  );
  const isComplete = step.length === changes.length;
  return { stayIds: [...stayIds], isComplete, isSuspiciouslyEmpty, issues };
}
