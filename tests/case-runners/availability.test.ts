import { expect, test } from 'vitest';
import { blackoutSpan, mergeSpans } from '#domain/availability/day-parts';
import { isFree } from '#domain/availability/free-stays';
import { bookingEntry, conflictsOf, isInForce } from '#domain/availability/occupancy';
import { readCases } from './read-cases';

test.for(readCases('availability.json', []))('availability: $name', (example) => {
  const now = new Date(example.now ?? Date.now());
  const entries = [
    ...example.bookings.map((booking, n) => bookingEntry({ id: `booking-${n}`, ...booking })),
    ...example.blackouts.map(blackoutSpan),
  ].filter((entry) => entry && isInForce(entry, now));
  const wanted = bookingEntry({
    id: 'wanted',
    status: 'CONFIRMED',
    checkInDate: example.checkIn,
    checkOutDate: example.checkOut,
  });

  expect({
    onTheCalendar: isFree(example, mergeSpans(entries)),
    onTheServer: conflictsOf(wanted, entries, now).length === 0,
  }).toEqual({ onTheCalendar: example.free, onTheServer: example.free });
});
