import { OWN_UID_SUFFIX, type ImportedStayKind } from './calendar-values';

export type EventKind = Exclude<ImportedStayKind, 'ECHO'>;

const RESERVATION = /^(reserved|reserviert)\b/i;
const BLOCK = /^(airbnb \((not available|nicht verfügbar)\)|blocked|geblockt|blockiert|gesperrt)$/i;

/** What a portal says about an event. Only words that cannot mean a guest make a block. */
export function kindOfEvent(event: { uid: string; summary: string }, producer: string): EventKind {
  // Booking.com labels guests and closures alike, so none of its words counts.
  if (/booking\.com/i.test(producer + event.uid)) return 'UNLABELLED';
  if (BLOCK.test(event.summary)) return 'BLOCK';
  if (/airbnb/i.test(producer) && /^not available$/i.test(event.summary)) return 'BLOCK';
  if (event.uid.endsWith(OWN_UID_SUFFIX)) return 'UNLABELLED';
  return RESERVATION.test(event.summary) ? 'RESERVATION' : 'UNLABELLED';
}
