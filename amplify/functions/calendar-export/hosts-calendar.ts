import { dayOfPart } from '../../../domain/availability/day-parts';
import type { ExportedPeriod } from '../../../domain/calendars/export-periods';
import { writeCalendar, type CalendarEvent } from '../../../domain/calendars/write-calendar';
import { fullName } from '../../../domain/contacts/full-name';
import { berlinDay } from '../../../domain/days/berlin-time';
import { addYears, dayNumber } from '../../../domain/days/day';
import { formatStay } from '../../../domain/days/format-day';
import { toStay } from '../../../domain/calendars/nights';
import { lines } from '../../../domain/mail/notices';
import type { Row } from '../../data/rows';
import { environment } from '../../shared/environment';
import { getRows } from '../../shared/tables';
import { loadPeriods } from './load-periods';

interface Guest {
  booking: Row<'Booking'>;
  contact: Row<'Contact'> | undefined;
}

async function guestsOf(periods: readonly ExportedPeriod[]): Promise<Map<string, Guest>> {
  const bookings = await getRows(
    'Booking',
    periods.map(({ ownerId }) => ownerId),
  );
  const contacts = await getRows(
    'Contact',
    bookings.map(({ contactId }) => contactId),
  );
  return new Map(
    bookings.map((booking) => [
      booking.id,
      { booking, contact: contacts.find(({ id }) => id === booking.contactId) },
    ]),
  );
}

function eventOf({ holder, ...period }: ExportedPeriod, guest: Guest | undefined): CalendarEvent {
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
  const guests = await guestsOf(periods);
  const events = periods.map((period) => eventOf(period, guests.get(period.ownerId)));
  return writeCalendar('Lüttje Koje: Gäste', events, now);
}
