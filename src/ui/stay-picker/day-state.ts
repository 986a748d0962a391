import type { Span } from '#domain/availability/day-parts';
import { isPartTaken } from '#domain/availability/free-stays';
import { countNights, daysBetween, type Day } from '#domain/days/day';
import { formatDayWithWeekday } from '#domain/days/day-wording';
import { formatNights } from '#domain/days/format-day';
import { LIMITS } from '#domain/limits';
import type { StaySelection } from './selection';

export type DayState = 'unknown' | 'free' | 'taken' | 'morningTaken' | 'eveningTaken';

export function dayState(day: Day, taken: readonly Span[] | undefined): DayState {
  if (!taken) return 'unknown';
  const morning = isPartTaken(day, 'MORNING', taken);
  const evening = isPartTaken(day, 'EVENING', taken);
  if (morning && evening) return 'taken';
  if (morning) return 'morningTaken';
  return evening ? 'eveningTaken' : 'free';
}

const STATE_NAMES: Record<DayState, string> = {
  unknown: 'Belegung unbekannt',
  free: 'frei',
  taken: 'belegt',
  morningTaken: 'nur Anreise möglich',
  eveningTaken: 'nur Abreise möglich',
};

/** What a screen reader says for a day: everything that the colours show. */
export function describeDay(
  day: Day,
  state: DayState | 'past',
  { checkIn, checkOut }: StaySelection,
  turnoverOnRequest: boolean,
): string {
  return [
    formatDayWithWeekday(day),
    state === 'past' ? 'vergangen' : STATE_NAMES[state],
    turnoverOnRequest && (state === 'morningTaken' || state === 'eveningTaken') && 'auf Anfrage',
    day === checkIn && 'als Anreise gewählt',
    day === checkOut && 'als Abreise gewählt',
  ]
    .filter(Boolean)
    .join(', ');
}

/** The next step, or why the last click began a new stay instead of ending the old one. */
export function describeSelection(selection: StaySelection, before: StaySelection): string {
  const { checkIn, checkOut } = selection;
  if (!checkIn) return 'Wählen Sie Ihren Anreisetag.';
  if (checkOut) return `${formatNights(countNights({ checkIn, checkOut }))} gewählt.`;
  if (!before.checkIn || before.checkOut || before.checkIn >= checkIn) {
    return 'Wählen Sie nun Ihren Abreisetag.';
  }
  const reason =
    daysBetween(before.checkIn, checkIn) > LIMITS.stayNights
      ? `Höchstens ${LIMITS.stayNights} Nächte sind möglich.`
      : 'Dazwischen ist die Wohnung belegt.';
  return `${reason} Dieser Tag ist nun Ihre Anreise.`;
}
