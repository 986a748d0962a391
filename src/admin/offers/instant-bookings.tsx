import { CalendarCheck } from 'lucide-react';
import { useEffect } from 'react';
import { formatStay } from '#domain/days/format-day';
import { formatEuros } from '#domain/money/cents';
import { stayOf } from '#domain/stays/booked-stay';
import { countText } from '#domain/texts/wording';
import { useIsUnseen, useMarkBookingSeen } from '#api/offers/instant-bookings';
import type { TodayParts } from '#api/today/today';
import { Button, TodayRow, TodayRows, useAction } from '#kit';

function UnseenRow({ booking }: { booking: TodayParts['instantBookings'][number] }) {
  const mark = useMarkBookingSeen();
  const { run, pending } = useAction();
  const { id, guest, numberOfGuests, totalPrice } = booking;
  const seen = () =>
    run(() => mark.mutateAsync(id), { errorPrefix: 'Fehler beim Aktualisieren der Buchung' });
  return (
    <TodayRow
      icon={CalendarCheck}
      title={`Neue Sofortbuchung von ${guest}`}
      detail={[
        formatStay(stayOf(booking)),
        countText(numberOfGuests, 'Person', 'Personen'),
        formatEuros(totalPrice),
      ].join(' · ')}
      to={`/admin/bookings/${id}`}
      action={
        <Button small pending={pending} onClick={seen}>
          Gesehen
        </Button>
      }
    />
  );
}

export function InstantBookingsToday() {
  return (
    <TodayRows part="instantBookings" errorPrefix="Fehler beim Laden der Sofortbuchungen">
      {(bookings) => bookings.map((booking) => <UnseenRow key={booking.id} booking={booking} />)}
    </TodayRows>
  );
}

/** Opening a booking is seeing it. If that cannot be stored, its row simply stays in "Heute". */
export function MarkAsSeen({ bookingId }: { bookingId: string }) {
  const isUnseen = useIsUnseen(bookingId).data;
  const { mutate } = useMarkBookingSeen();
  useEffect(() => {
    if (isUnseen) mutate(bookingId);
  }, [isUnseen, bookingId, mutate]);
  return null;
}
