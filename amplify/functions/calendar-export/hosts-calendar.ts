import { dayOfPart } from '#domain/availability/day-parts';
import type { ExportedPeriod } from '#domain/calendars/export-periods';
import { toStay } from '#domain/calendars/nights';
import { writeCalendar, type CalendarEvent } from '#domain/calendars/write-calendar';
import { fullName } from '#domain/contacts/full-name';
import { berlinDay } from '#domain/days/berlin-time';
import { addYears, dayNumber } from '#domain/days/day';
import { formatStay } from '#domain/days/format-day';
import { lines } from '#domain/mail/notices';
import { loadBookedGuests, type BookedGuest } from '../../shared/bookings/booked-guests';
import { environment } from '../../shared/environment';
import { loadPeriods } from './load-periods';

function eventOf(
  { holder, ...period }: ExportedPeriod,
  guest: BookedGuest | undefined,
): CalendarEvent {
  const { entry, stay } = holder;
  // A phone draws only the nights, so the day of departure is spelled out.
  const dates = `An- und Abreise: ${formatStay(toStay(period))}`;
  if (stay) {
    const summary = [stay.portalName, stay.summary].filter(Boolean).join(': ');
    return { ...period, summary, description: dates };
  }
  if (!guest) {
    const [from, to] = [dayNumber(dayOfPart(entry.from)), dayNumber(dayOfPart(entry.to))];
    return { ...period, from, to, summary: ['Sperrzeit', entry.label].filter(Boolean).join(': ') };
  }
  const { booking, contact } = guest;
  const name = `${contact ? fullName(contact) : 'Buchung'} (${booking.numberOfGuests} Pers.)`;
  return {
    ...period,
    summary: entry.kind === 'HOLD' ? `Reserviert: ${name}` : name,
    description: lines(dates, `${environment('SITE_URL')}/admin/bookings/${booking.id}`),
  };
}

/** For the hosts' own phones: with names, and the past year. */
export async function hostsCalendar(): Promise<string> {
  const now = new Date();
  const periods = await loadPeriods(addYears(berlinDay(now), -1), now);
  const guests = await loadBookedGuests(periods.map(({ ownerId }) => ownerId));
  const events = periods.map((period) => eventOf(period, guests.get(period.ownerId)));
  return writeCalendar('Lüttje Koje: Gäste', events, now);
}
