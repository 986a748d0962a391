import { LogIn, LogOut } from 'lucide-react';
import { checkInSummary, type CheckIn } from '#domain/arrival/check-in';
import { addDays, countNights, type Day } from '#domain/days/day';
import { formatNights } from '#domain/days/format-day';
import { stayOf } from '#domain/stays/booked-stay';
import type { TodayParts } from '#api/today/today';
import { TodayRow, TodayRows } from '#kit';
import { formatGuests } from '../../wishes/format-guests';

const MOVES = [
  { label: 'Abreise', field: 'checkOutDate', icon: LogOut, tone: 'neutral' },
  { label: 'Anreise', field: 'checkInDate', icon: LogIn, tone: 'success' },
] as const;

type Arrivals = TodayParts['arrivals'];

function describeCheckIn(checkIn: CheckIn): string[] {
  const answers = checkIn.version > 0 ? checkInSummary(checkIn) : [];
  if (!checkIn.isComplete) return [...answers, 'Check-in noch offen'];
  return answers.length > 0 ? answers : ['eingecheckt'];
}

function describe(booking: Arrivals[number], isArrival: boolean): string {
  const nights = countNights(stayOf(booking));
  const parts = [
    formatGuests(booking.numberOfGuests),
    formatNights(nights),
    booking.specialRequests,
    ...(isArrival ? describeCheckIn(booking.checkIn) : []),
  ];
  return parts.filter(Boolean).join(' · ');
}

function rows(bookings: Arrivals, today: Day) {
  const days = [
    { word: 'heute', day: today },
    { word: 'morgen', day: addDays(today, 1) },
  ];
  return days.flatMap(({ word, day }) =>
    MOVES.flatMap(({ label, field, ...look }) =>
      bookings
        .filter((booking) => booking[field] === day)
        .map((booking) => (
          <TodayRow
            key={`${booking.id}-${field}`}
            {...look}
            title={`${label} ${word}: ${booking.guest}`}
            detail={describe(booking, field === 'checkInDate')}
            to={`/admin/bookings/${booking.id}`}
          />
        )),
    ),
  );
}

export function ArrivalsToday() {
  return (
    <TodayRows part="arrivals" errorPrefix="Fehler beim Laden der An- und Abreisen">
      {rows}
    </TodayRows>
  );
}
