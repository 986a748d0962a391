import { CalendarDays } from 'lucide-react';
import { BOOKING_STATUS_LABELS } from '#domain/bookings/booking-values';
import { fullName } from '#domain/contacts/full-name';
import type { Day } from '#domain/days/day';
import { formatStay } from '#domain/days/format-day';
import { stayOf } from '#domain/stays/booked-stay';
import { UPCOMING_SHOWN, useUpcomingBookings } from '#api/bookings/upcoming-bookings';
import { Badge, Panel, QueryFrame, RowList, TodayRow } from '#kit';
import { formatGuests } from '../../wishes/format-guests';

export function UpcomingBookings({ today }: { today: Day }) {
  return (
    <Panel title="Nächste Buchungen">
      <QueryFrame
        query={useUpcomingBookings(today)}
        loading="Lade Buchungen..."
        errorPrefix="Fehler beim Laden der Buchungen"
        empty="Keine anstehenden Buchungen"
      >
        {(bookings) => (
          <RowList>
            {bookings.slice(0, UPCOMING_SHOWN).map((booking) => (
              <TodayRow
                key={booking.id}
                icon={CalendarDays}
                title={fullName(booking.contact ?? {})}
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
