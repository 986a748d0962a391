import { differenceInMinutes } from 'date-fns';
import type { BookingSource } from '../bookings/booking-values';

export interface FeedStatus {
  url?: string | null;
  lastAttemptAt?: string | null;
  lastSuccessAt?: string | null;
  failingSince?: string | null;
}

const hasPassed = (minutes: number, since: string | null | undefined, now: Date) =>
  !since || differenceInMinutes(now, since) >= minutes;

/** Whether to fetch before a booking is confirmed. One that has just failed is not waited for again. */
export function isStale(feed: FeedStatus, now: Date): boolean {
  return hasPassed(5, feed.lastSuccessAt, now) && hasPassed(1, feed.lastAttemptAt, now);
}

/** Portals have short outages, which are not worth the hosts' attention. */
export function hasFailedForLong({ failingSince }: FeedStatus, now: Date): boolean {
  return Boolean(failingSince) && hasPassed(6 * 60, failingSince, now);
}

/** The source that a booking gets when it takes over one of the portal's stays. */
export function sourceOfPortal({
  name,
  url,
}: {
  name: string;
  url?: string | null;
}): BookingSource {
  const clues = `${name} ${url ? new URL(url).hostname : ''}`;
  if (/air ?bnb/i.test(clues)) return 'AIRBNB';
  return /\bbooking\b/i.test(clues) ? 'BOOKING_COM' : 'BOOKING_PLATFORM';
}
