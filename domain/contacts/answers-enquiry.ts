import { MINUTE_MS } from '../days/durations';
import type { CommunicationType, Direction } from './contact-values';

/** A phone's clock may run a little ahead. */
const CLOCK_SLACK_MS = 5 * MINUTE_MS;

/** The form's time has no seconds. */
const minuteOf = (instant: string) => instant.slice(0, 16);

export const liesAhead = (sentAt: string, now: Date): boolean =>
  Date.parse(sentAt) > now.getTime() + CLOCK_SLACK_MS;

/** A call answers what the guest wrote before it: last week's does not, nor one that is only planned. */
export function answersEnquiry(
  entry: { type: CommunicationType; direction: Direction; sentAt: string },
  contact: { awaitingReplySince?: string | null; lastContactedAt?: string | null },
  now: Date,
): boolean {
  const reachedGuest =
    ['PHONE_CALL', 'WHATSAPP'].includes(entry.type) && entry.direction === 'OUTBOUND';
  // While an answer is awaited, the last contact is the guest's newest message.
  const { awaitingReplySince: first, lastContactedAt: last } = contact;
  const asked = first && last && last > first ? last : first;
  return (
    reachedGuest && !liesAhead(entry.sentAt, now) && minuteOf(entry.sentAt) >= minuteOf(asked ?? '')
  );
}
