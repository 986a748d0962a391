import { LogIn, LogOut } from 'lucide-react';
import { fullName } from '#domain/contacts/full-name';
import { addDays, countNights, type Day } from '#domain/days/day';
import { formatNights } from '#domain/days/format-day';
import { stayOf } from '#domain/stays/booked-stay';
import { useUpcomingBookings, type UpcomingBooking } from '#api/bookings/upcoming-bookings';
import { TodayRow, TodayRows } from '#kit';
import { formatGuests } from '../../wishes/format-guests';

const MOVES = [
  { label: 'Abreise', field: 'checkOutDate', icon: LogOut, tone: 'neutral' },
  { label: 'Anreise', field: 'checkInDate', icon: LogIn, tone: 'success' },
] as const;

function describe(booking: UpcomingBooking): string {
  const nights = countNights(stayOf(booking));
  const parts = [
    formatGuests(booking.numberOfGuests),
    formatNights(nights),
    booking.specialRequests,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function ArrivalsToday({ today }: { today: Day }) {
  const days = [
    { word: 'heute', day: today },
    { word: 'morgen', day: addDays(today, 1) },
  ];
  const rows = (bookings: UpcomingBooking[]) =>
    days.flatMap(({ word, day }) =>
      MOVES.flatMap(({ label, field, ...look }) =>
        bookings
          .filter((booking) => booking.status === 'CONFIRMED' && booking[field] === day)
          .map((booking) => (
            <TodayRow
              key={`${booking.id}-${field}`}
              {...look}
              title={`${label} ${word}: ${fullName(booking.contact ?? {})}`}
              detail={describe(booking)}
              to={`/admin/bookings/${booking.id}`}
            />
          )),
      ),
    );
  return (
    <TodayRows
      query={useUpcomingBookings(today)}
      errorPrefix="Fehler beim Laden der An- und Abreisen"
    >
      {rows}
    </TodayRows>
  );
}
