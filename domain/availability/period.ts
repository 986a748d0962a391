import { EARLIEST_DAY } from '../stays/stay-problem';
import { isDay, yearOf, type Day } from '../days/day';
import { Refusal } from '../refusal';
import { partNumber, type Span } from './day-parts';

const MOST_YEARS = 30;

/** The whole days that a calendar asks about. */
export function periodSpan(from: Day, to: Day): Span {
  if (!isDay(from) || !isDay(to) || to < from) {
    throw new Refusal('INVALID', 'Das Ende des Zeitraums darf nicht vor seinem Anfang liegen.');
  }
  if (from < EARLIEST_DAY) throw new Refusal('INVALID', 'Bitte prüfen Sie die Jahreszahl.');
  if (yearOf(to) - yearOf(from) > MOST_YEARS) {
    throw new Refusal('LIMIT', `Der Zeitraum darf höchstens ${MOST_YEARS} Jahre umfassen.`);
  }
  return { from: partNumber(from, 'MORNING'), to: partNumber(to, 'EVENING') };
}
