import { createHash } from 'node:crypto';
import ical from 'ical-generator';
import { OWN_UID_SUFFIX } from './calendar-values';
import { toStay, type Nights } from './nights';

export interface CalendarEvent extends Nights {
  ownerId: string;
  summary: string;
  description?: string;
}

/** The same for as long as its owner exists, wherever that moves, and no clue to the owner's id. */
function uidOf(ownerId: string, part: number): string {
  const hash = createHash('sha256').update(`${ownerId}/${part}`).digest('hex');
  return hash.slice(0, 32) + OWN_UID_SUFFIX;
}

/** A lone carriage return would end the line in some readers. */
const asText = (text: string) => text.replace(/[^\P{Cc}\n]/gu, ' ');

/** An iCal file of all-day events, each ending on the day of departure. */
export function writeCalendar(name: string, events: readonly CalendarEvent[], now: Date): string {
  const calendar = ical({
    name,
    prodId: { company: 'Luettje Koje', product: 'Belegung', language: 'DE' },
    ttl: 15 * 60,
  });
  const parts = new Map<string, number>();
  for (const event of events) {
    const part = parts.get(event.ownerId) ?? 0;
    parts.set(event.ownerId, part + 1);
    const { checkIn, checkOut } = toStay(event);
    calendar.createEvent({
      id: uidOf(event.ownerId, part),
      stamp: now,
      allDay: true,
      start: new Date(`${checkIn}T00:00:00Z`),
      end: new Date(`${checkOut}T00:00:00Z`),
      summary: asText(event.summary),
      description: event.description && asText(event.description),
    });
  }
  return `${calendar.toString()}\r\n`;
}
