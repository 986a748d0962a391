import type { Booking } from '#api/bookings/bookings';
import { alerts } from '#ui/alerts';

const NOTICE_MS = 20_000;

/** The server's notices stay longer than the success, since they have to be read. */
export function announceSaved(message: string, { notices }: Pick<Booking, 'notices'>): void {
  alerts.success(message);
  for (const notice of notices ?? []) alerts.warning(notice, { duration: NOTICE_MS });
}
