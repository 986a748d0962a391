import type { Row } from '../../data/rows';
import { idFrom } from '../ids';

export const eventId = (bookingId: string, number: number): string =>
  idFrom('booking-event', bookingId, String(number));

/** The whole history, including an entry too new for an index to show. */
export function eventIdsOf({ id, eventCount }: Row<'Booking'>): string[] {
  return Array.from({ length: eventCount ?? 0 }, (_, n) => eventId(id, n + 1));
}
