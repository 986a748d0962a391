import { isCalledOff } from '#domain/bookings/account';
import { isOutsideStay } from '#domain/bookings/service-input';
import { formatInstant } from '#domain/days/format-day';
import { stayOf } from '#domain/stays/booked-stay';
import { useBookingServices } from '#api/bookings/booking-services';
import type { Booking } from '#api/bookings/bookings';
import { currentDay, Notice } from '#kit';
import { isReserved } from '../is-reserved';
import { StayVerdict } from '../stay/stay-verdict';
import { useStayReview } from '../stay/use-stay-review';

function Conflicts({ booking }: { booking: Booking }) {
  const wantsNights = booking.status === 'PENDING' || booking.status === 'CONFIRMED';
  const review = useStayReview(wantsNights ? stayOf(booking) : undefined, booking);
  return review.failed || review.conflicts?.length ? <StayVerdict review={review} /> : null;
}

function Reservation({ booking }: { booking: Booking }) {
  const { status, checkOutDate } = booking;
  if ((status === 'COMPLETED' || status === 'NO_SHOW') && checkOutDate > currentDay()) {
    return (
      <Notice tone="warning" title="Die Nächte dieser Buchung sind wieder buchbar">
        Soll die Wohnung bis zur Abreise belegt bleiben, setzen Sie den Status auf „Bestätigt“.
      </Notice>
    );
  }
  if (status !== 'PENDING') return null;
  if (!booking.holdUntil) {
    return (
      <Notice>Die Nächte sind nicht reserviert: Diese Buchung belegt nichts im Kalender.</Notice>
    );
  }
  const until = `${formatInstant(booking.holdUntil)} Uhr`;
  return isReserved(booking) ? (
    <Notice>Die Nächte sind bis {until} reserviert.</Notice>
  ) : (
    <Notice tone="warning">
      Die Reservierung ist am {until} abgelaufen. Die Buchung belegt nichts mehr im Kalender.
    </Notice>
  );
}

function StrayExtras({ booking }: { booking: Booking }) {
  const { data = [] } = useBookingServices(booking);
  const names = new Set(
    data.filter(({ serviceDate }) => isOutsideStay(serviceDate, booking)).map(({ name }) => name),
  );
  if (names.size === 0 || isCalledOff(booking)) return null;
  return (
    <Notice tone="warning" title="Extras außerhalb des Aufenthalts">
      Bitte prüfen Sie unter „Extras“ das Datum von: {[...names].join(', ')}.
    </Notice>
  );
}

/** What needs the hosts' attention, above every tab. */
export function BookingNotices({ booking }: { booking: Booking }) {
  return (
    <>
      <Conflicts booking={booking} />
      <Reservation booking={booking} />
      {booking.basePrice == null && booking.status !== 'CANCELLED' && (
        <Notice tone="warning" title="Diese Buchung hat keinen Grundpreis">
          Sie stammt aus der Zeit vor dem neuen Preissystem, oder für ihren Zeitraum gab es keinen
          Tarif. Bitte tragen Sie den Grundpreis über „Bearbeiten“ ein.
        </Notice>
      )}
      <StrayExtras booking={booking} />
    </>
  );
}
