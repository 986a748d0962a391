import { HOUR_MS } from '../days/durations';
import { DEFAULT_SETTINGS } from '../settings/public-settings';

/** An answer is due soon in this last part of the promised time. */
const SOON_SHARE = 1 / 4;

function span(hours: number, days: 'Tage' | 'Tagen'): string {
  if (hours < 1) return `${Math.max(1, Math.floor(hours * 60))} Min.`;
  return hours < 48 ? `${Math.floor(hours)} Std.` : `${Math.floor(hours / 24)} ${days}`;
}

/** How long a guest has waited, and how that stands against what the site promises. */
export function replyStanding(
  since: string,
  now: Date,
  promisedHours = DEFAULT_SETTINGS.stay.replyWithinHours,
) {
  const waited = (now.getTime() - Date.parse(since)) / HOUR_MS;
  const left = promisedHours - waited;
  const age = `wartet seit ${span(waited, 'Tagen')}`;
  if (left <= 0) return { state: 'overdue', age, deadline: 'überfällig' } as const;
  const deadline = `noch ${span(left, 'Tage')}`;
  return { state: left <= promisedHours * SOON_SHARE ? 'soon' : 'inTime', age, deadline } as const;
}
