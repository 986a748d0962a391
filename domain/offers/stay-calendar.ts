import ical from 'ical-generator';
import { berlinInstant } from '../days/berlin-time';
import { bookingNumber } from '../payments/girocode';
import type { TimedStay } from './ordering-rule';

/** Calendars get shared, so the file holds neither the guest's link nor the key code. */
export function stayCalendar(
  booking: { id: string; version: number },
  stay: TimedStay,
  now: Date,
): string {
  const calendar = ical({ prodId: { company: 'Luettje Koje', product: 'Gast', language: 'DE' } });
  calendar.createEvent({
    id: `aufenthalt-${bookingNumber(booking.id)}@luettje-koje`,
    // A file fetched after a move replaces the entry made before it.
    sequence: booking.version,
    stamp: now,
    start: berlinInstant(stay.checkIn, stay.checkinTime),
    end: berlinInstant(stay.checkOut, stay.checkoutTime),
    summary: 'Urlaub in der Lüttje Koje',
    description: `Buchung ${bookingNumber(booking.id)}`,
  });
  return calendar.toString();
}
