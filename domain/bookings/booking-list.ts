import type { Day } from '../days/day';
import { isCalledOff } from './accountable';
import type { BookingStatus } from './booking-values';

export const BOOKING_VIEW_LABELS = {
  COMING: 'Kommende',
  OWING: 'Unbezahlte',
  NEWEST: 'Neueste zuerst',
} as const;
export type BookingView = keyof typeof BOOKING_VIEW_LABELS;

export interface BookingChoice {
  view: BookingView;
  status?: BookingStatus | null;
  search: string;
}

interface Outline {
  status: BookingStatus;
  checkInDate: Day;
  checkOutDate: Day;
  /** Set while anything is still to be paid. */
  nextDueOn?: Day | null;
  createdAt: string;
}

/** Whoever looks for a name or a status wants last year's bookings too. */
export const showsOnlyPresent = ({ view, status, search }: BookingChoice): boolean =>
  view === 'COMING' && !status && !search;

const isAhead = (booking: Outline, today: Day) =>
  booking.checkOutDate >= today && !isCalledOff(booking);

/** The bookings of a view, in its order. The caller has applied the search. */
export function arrangeBookings<Booking extends Outline>(
  bookings: readonly Booking[],
  choice: BookingChoice,
  today: Day,
): Booking[] {
  const { view, status } = choice;
  const chosen = bookings
    .filter((booking) => !status || booking.status === status)
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  if (view === 'NEWEST') return chosen;

  const byArrival = (a: Outline, b: Outline) => a.checkInDate.localeCompare(b.checkInDate);
  const owes = ({ nextDueOn }: Outline) => Boolean(nextDueOn);
  if (view === 'OWING') return chosen.filter(owes).sort(byArrival);

  const ahead = chosen.filter((booking) => isAhead(booking, today)).sort(byArrival);
  const others = chosen.filter((booking) => !isAhead(booking, today));
  const behind = showsOnlyPresent(choice) ? others.filter(owes) : others;
  return [...ahead, ...behind.sort((a, b) => byArrival(b, a))];
}

/** Shorter text, such as the start of "Ada", would be found in many ids by chance. */
const SHORTEST_ID_PART = 6;

/** Word by word, so that a reference pasted from a bank statement finds its booking. */
export function searchForId(typed: string): (id: string) => boolean {
  const parts = typed
    .toLowerCase()
    .split(/[\s#]+/)
    .filter(({ length }) => length >= SHORTEST_ID_PART);
  return (id) => parts.some((part) => id.includes(part));
}
