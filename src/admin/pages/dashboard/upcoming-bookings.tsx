import { CalendarDays } from 'lucide-react';
import { BOOKING_STATUS_LABELS } from '#domain/bookings/booking-values';
import { formatStay } from '#domain/days/format-day';
import { stayOf } from '#domain/stays/booked-stay';
import { Badge, Panel, QueryFrame, RowList, TodayRow, useTodayPart } from '#kit';
import { formatGuests } from '../../wishes/format-guests';

export function UpcomingBookings() {
  const upcoming = useTodayPart('upcoming');
  return (
    <Panel title="Nächste Buchungen">
      <QueryFrame
        query={{ ...upcoming, error: upcoming.outage ?? upcoming.error }}
        loading="Lade Buchungen..."
        errorPrefix="Fehler beim Laden der Buchungen"
        empty="Keine anstehenden Buchungen"
      >
        {(bookings) => (
          <RowList>
            {bookings.map((booking) => (
              <TodayRow
                key={booking.id}
                icon={CalendarDays}
                title={booking.guest}
                detail={`${formatStay(stayOf(booking))} · ${formatGuests(booking.numberOfGuests)}`}
                to={`/admin/contacts/${booking.contactId}`}
                action={
                  <Badge tone={booking.status === 'CONFIRMED' ? 'success' : 'warning'}>
                    {BOOKING_STATUS_LABELS[booking.status]}
                  </Badge>
                }
              />
            ))}
          </RowList>
        )}
      </QueryFrame>
    </Panel>
  );
}
