import type { BookingSource } from '../bookings/booking-values';
import type { ImportedStayKind } from './calendar-values';
import type { Holder } from './holders';
import type { ImportedStay } from './imported-stay';
import type { Nights } from './nights';
import type { FeedEvent } from './read-feed';
import type { ServedPeriod } from './served-periods';

/** A stay of the feed at hand, with its nights from today on. */
export interface KnownStay extends Nights {
  stay: ImportedStay;
}

/** An event of the feed at hand, with its nights from today on. */
export interface ComingEvent extends Nights {
  event: FeedEvent;
}

/** What a feed's events are judged against. */
export interface Situation {
  now: Date;
  tonight: number;
  source: BookingSource;
  events: readonly ComingEvent[];
  known: readonly KnownStay[];
  /** Without this feed's own stays. */
  holders: readonly Holder[];
  served: readonly ServedPeriod[];
}

/** Nights of one event that are of one kind. Each becomes one imported stay. */
export interface Piece extends ComingEvent {
  kind: ImportedStayKind;
  echoOf: string[];
  orphanedSince?: string | null;
  isMirror?: boolean;
}
