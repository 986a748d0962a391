import { overlaps } from '../availability/day-parts';
import { stayOf } from '../stays/booked-stay';
import { berlinDay } from '../days/berlin-time';
import { dayNumber, type Day, type Stay } from '../days/day';
import { currentEvents } from './feed-window';
import type { Holder } from './holders';
import { isGuestStay, type ImportedStay } from './imported-stay';
import { matchStays } from './match-stays';
import { toNights } from './nights';
import { piecesOf } from './pieces';
import type { Feed } from './read-feed';
import type { ServedPeriod } from './served-periods';
import type { Situation } from './situation';
import { stayFrom, type Portal } from './stay-from-piece';

export interface Reconciling {
  portal: Portal & { ignoreBlocks: boolean };
  feed: Feed;
  /** The feed's stays that were not over when it was last read. */
  stays: readonly ImportedStay[];
  holders: readonly Holder[];
  served: readonly ServedPeriod[];
  /** The hosts have confirmed that the stays are really gone. */
  confirmEmpty: boolean;
  now: Date;
  newId: () => string;
}

export type StayChange =
  | { type: 'SAVE'; stay: ImportedStay; before?: ImportedStay }
  /** Over: it stays on record, whatever the feed says from now on. */
  | { type: 'ARCHIVE'; stay: ImportedStay }
  | { type: 'REMOVE'; stay: ImportedStay };

export interface Reconciled {
  /** What adds nights comes first, so that a part of the list never frees too much. */
  changes: StayChange[];
  /** The feed has lost all its future stays, which stay held until the hosts confirm. */
  isSuspiciouslyEmpty: boolean;
}

function situationOf(input: Reconciling, today: Day): Situation {
  const tonight = dayNumber(today);
  const ahead = (stay: Stay) => {
    const { from, to } = toNights(stay);
    return { from: Math.max(from, tonight), to };
  };
  return {
    now: input.now,
    tonight,
    source: input.portal.source,
    served: input.served,
    holders: input.holders.filter(({ stay }) => stay?.feedId !== input.portal.id),
    events: currentEvents(input.feed.events, today)
      .filter(({ kind }) => kind !== 'BLOCK' || !input.portal.ignoreBlocks)
      .map((event) => ({ event, ...ahead(event) })),
    known: input.stays
      .filter(({ checkOutDate }) => checkOutDate > today)
      .map((stay) => ({ stay, ...ahead(stayOf(stay)) })),
  };
}

function differs(stay: ImportedStay, before: ImportedStay): boolean {
  const fields = Object.keys(stay) as (keyof ImportedStay)[];
  return fields.some((field) => String(stay[field] ?? '') !== String(before[field] ?? ''));
}

function ending(stay: ImportedStay): StayChange {
  return { type: isGuestStay(stay) || stay.bookingId ? 'ARCHIVE' : 'REMOVE', stay };
}

function vanishing(stay: ImportedStay, today: Day, now: Date): StayChange[] {
  if (stay.cancelledAt) return stay.bookingId ? [] : [{ type: 'REMOVE', stay }];
  // Its booking is for the hosts to cancel, so the stay remains to tell them.
  if (stay.bookingId) {
    return [{ type: 'SAVE', before: stay, stay: { ...stay, cancelledAt: now.toISOString() } }];
  }
  const hasBegun = isGuestStay(stay) && stay.checkInDate < today;
  return [hasBegun ? ending({ ...stay, checkOutDate: today }) : { type: 'REMOVE', stay }];
}

/** What has to change so that a portal's stays on record follow its feed. */
export function reconcile(input: Reconciling): Reconciled {
  const today = berlinDay(input.now);
  const situation = situationOf(input, today);
  const pieces = piecesOf(situation);
  const matches = matchStays(pieces, situation.known);

  const saved = pieces.flatMap((piece): StayChange[] => {
    const before = matches.get(piece)?.stay;
    const stay = stayFrom(piece, before, input.portal, situation, input.newId);
    return !before || differs(stay, before) ? [{ type: 'SAVE', stay, before }] : [];
  });

  const matched = new Set(matches.values());
  const gone = situation.known.filter((known) => !matched.has(known));
  const unexplained = gone.filter(
    (known) =>
      !input.feed.cancelledUids.includes(known.stay.uid) &&
      !(known.stay.kind === 'BLOCK' && input.portal.ignoreBlocks) &&
      !pieces.some((piece) => piece.kind === 'ECHO' && overlaps(piece, known)),
  );
  const isSuspiciouslyEmpty =
    !input.confirmEmpty &&
    unexplained.some(({ stay }) => isGuestStay(stay)) &&
    !pieces.some(({ kind }) => isGuestStay({ kind }));
  const released = gone.filter((known) => !isSuspiciouslyEmpty || !unexplained.includes(known));

  const changes = [
    ...saved,
    ...released.flatMap(({ stay }) => vanishing(stay, today, input.now)),
    ...input.stays.filter(({ checkOutDate }) => checkOutDate <= today).map(ending),
  ];
  return { changes, isSuspiciouslyEmpty };
}
