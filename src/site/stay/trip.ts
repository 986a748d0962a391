import { addDays, countNights, later, type Day, type Stay } from '#domain/days/day';
import { parseDay } from '#domain/days/parse-day';
import { LIMITS } from '#domain/limits';
import { latestArrival } from '#domain/stays/stay-problem';
import { USUAL_GUESTS, type Party } from '#domain/stays/party';
import type { StaySelection } from '#ui/stay-picker/selection';

/** A child's age is null until it is chosen. */
export interface PartyChoice {
  guests?: number;
  childAges: (number | null)[];
}

/** What a visitor has chosen so far. It travels from page to page in the query. */
export type Trip = StaySelection & PartyChoice;

export const partyOf = ({ guests = USUAL_GUESTS, childAges }: PartyChoice): Party => ({
  guests,
  childAges: childAges.filter((age) => age !== null),
});

export function stayOf({ checkIn, checkOut }: StaySelection): Stay | undefined {
  if (!checkIn || !checkOut) return undefined;
  const nights = countNights({ checkIn, checkOut });
  return nights > 0 && nights <= LIMITS.stayNights ? { checkIn, checkOut } : undefined;
}

export function typedDay(text: string | null) {
  const parsed = parseDay((text ?? '').slice(0, 60));
  return parsed.ok ? parsed.value : undefined;
}

function numberWithin(text: string | null, min: number, max: number): number | undefined {
  const number = /^\d+$/.test(text?.trim() ?? '') ? Number(text) : NaN;
  return min <= number && number <= max ? number : undefined;
}

/** Takes what makes sense from a query, which anyone can have edited, and ignores the rest. */
export function readTrip(query: URLSearchParams): Trip {
  const checkIn = typedDay(query.get('checkin'));
  const nights = numberWithin(query.get('nights'), 1, LIMITS.stayNights);
  const checkOut =
    typedDay(query.get('checkout')) ?? (checkIn && nights ? addDays(checkIn, nights) : undefined);
  const guests = numberWithin(query.get('guests'), 1, LIMITS.bookingGuests);
  const ages = query.get('childAges')?.split(',').filter(Boolean) ?? [];
  const childAges = ages
    .slice(0, (guests ?? 1) - 1)
    .map((age) => numberWithin(age, 0, LIMITS.childAge) ?? null);
  return { checkIn, checkOut, guests, childAges };
}

export function tripQuery(trip: Trip): URLSearchParams {
  const stay = stayOf(trip);
  const values = {
    checkin: trip.checkIn,
    checkout: trip.checkOut,
    guests: trip.guests,
    nights: stay && countNights(stay),
    childAges: trip.childAges.map((age) => age ?? 'x').join(','),
  };
  return new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
}

export const enquiryLink = (trip: Trip): string =>
  `/contact?subject=booking&${tripQuery(trip)}#nachricht-senden`;

export const monthLink = (day: Day): string => `/belegung?month=${day.slice(0, 7)}`;

/** The month that a `monthLink` names, as far as the calendar reaches. */
export function askedMonth(query: URLSearchParams, today: Day): Day | undefined {
  const first = typedDay(`${query.get('month')}-01`);
  return first && first <= latestArrival(today) ? later(first, today) : undefined;
}
