import { HOUR_MS } from '../days/durations';

/** The site promises guests an answer within this time. */
export const REPLY_HOURS = 24;
const SOON_HOURS = 6;

function span(hours: number): string {
  if (hours < 1) return `${Math.max(1, Math.floor(hours * 60))} Min.`;
  return hours < 48 ? `${Math.floor(hours)} Std.` : `${Math.floor(hours / 24)} Tagen`;
}

/** How long a guest has waited, and how that stands against the promise. */
export function replyStanding(since: string, now: Date) {
  const waited = (now.getTime() - Date.parse(since)) / HOUR_MS;
  const left = REPLY_HOURS - waited;
  const age = `wartet seit ${span(waited)}`;
  if (left <= 0) return { state: 'overdue', age, deadline: 'überfällig' } as const;
  const deadline = `noch ${span(left)}`;
  return { state: left <= SOON_HOURS ? 'soon' : 'inTime', age, deadline } as const;
}
