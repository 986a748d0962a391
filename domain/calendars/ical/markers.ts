import { countNights, type Stay } from '../../days/day';

interface Titled extends Stay {
  summary: string;
}

const MARKER = /^\P{L}*(check[ -]?(in|out)|abreise|departure)\b/iu;
const ARRIVAL = /\b(check[ -]?in|anreise|ankunft|arrival)\b/i;
const DEPARTURE = /\b(check[ -]?out|abreise|departure)\W*$/i;

const says = (words: RegExp, event: Titled) =>
  countNights(event) === 1 && words.test(event.summary);

/** Channel managers add a reminder on the first and the last day of each stay. */
export function withoutMarkers<Event extends Titled>(events: readonly Event[]): Event[] {
  const candidates = events.filter((event) => !says(MARKER, event));
  // On its own, "Anreise Familie Müller" may be all that is noted of a one-night stay.
  const stays = candidates.filter((event) => !says(ARRIVAL, event) && !says(DEPARTURE, event));
  const arrivals = new Set(stays.map(({ checkIn }) => checkIn));
  const departures = new Set(stays.map(({ checkOut }) => checkOut));
  return candidates.filter(
    (event) =>
      !(says(ARRIVAL, event) && arrivals.has(event.checkIn)) &&
      !(says(DEPARTURE, event) && departures.has(event.checkIn)),
  );
}
