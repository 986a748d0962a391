import { Link } from 'react-router-dom';
import { BOOKING_SOURCE_LABELS } from '#domain/bookings/booking-values';
import { berlinDay } from '#domain/days/berlin-time';
import { countNights } from '#domain/days/day';
import { formatDayWithWeekday } from '#domain/days/day-wording';
import { formatDay } from '#domain/days/format-day';
import { bookingNumber } from '#domain/payments/girocode';
import { stayOf } from '#domain/stays/booked-stay';
import { countText } from '#domain/texts/wording';
import type { Booking } from '#api/bookings/bookings';
import { mailtoHref } from '#ui/contact-links';
import { Columns, Fact, Facts, Panel, TypedText } from '#kit';
import { CheckInPanel } from '../../arrival/check-in-panel';
import { PhoneLink } from '../../contacts/reach-out';
import { GuestPanel } from '../../offers/guest-panel';
import { Payments } from '../../bookings/payments/payments';
import { StatusBadge } from '../../bookings/status-badge';
import { BookingHistory } from '../../bookings/details/booking-history';
import type { Guest } from '../../bookings/use-guest';

function describeParty({ numberOfGuests, childAges }: Booking): string {
  if (childAges.length === 0) return String(numberOfGuests);
  const children = countText(childAges.length, 'Kind', 'Kinder');
  return `${numberOfGuests}, davon ${children} (Alter: ${childAges.join(', ')})`;
}

function GuestFacts({ guest: { name, contact } }: { guest: Guest }) {
  if (!name) return null;
  return (
    <>
      <Fact label="Gast">
        {contact ? <Link to={`/admin/contacts/${contact.id}`}>{name}</Link> : name}
      </Fact>
      <Fact label="E-Mail" wide>
        {contact?.email && <a href={mailtoHref(contact.email)}>{contact.email}</a>}
      </Fact>
      <Fact label="Telefon">
        {contact?.phone && <PhoneLink contactId={contact.id} phone={contact.phone} />}
      </Fact>
    </>
  );
}

export function InfoTab({ booking, guest }: { booking: Booking; guest: Guest }) {
  const { specialRequests, notes, confirmedOn, resortTaxExemptGuests } = booking;
  return (
    <>
      <Panel title="Buchungsinfo">
        <Facts>
          <GuestFacts guest={guest} />
          <Fact label="Status">
            <StatusBadge booking={booking} />
          </Fact>
          <Fact label="Check-in">{formatDayWithWeekday(booking.checkInDate)}</Fact>
          <Fact label="Check-out">{formatDayWithWeekday(booking.checkOutDate)}</Fact>
          <Fact label="Nächte">{countNights(stayOf(booking))}</Fact>
          <Fact label="Gäste">{describeParty(booking)}</Fact>
          <Fact label="Quelle">{BOOKING_SOURCE_LABELS[booking.source]}</Fact>
          <Fact label="Erstellt am">{formatDay(berlinDay(booking.createdAt))}</Fact>
          {confirmedOn && <Fact label="Bestätigt am">{formatDay(confirmedOn)}</Fact>}
          <Fact label="Buchungsnummer">{bookingNumber(booking.id)}</Fact>
          {Boolean(resortTaxExemptGuests) && (
            <Fact label="Ohne Gästebeitrag">{resortTaxExemptGuests}</Fact>
          )}
          {booking.mailsMuted && <Fact label="Automatische E-Mails">aus</Fact>}
        </Facts>
      </Panel>
      {(specialRequests || notes) && (
        <Columns wide>
          {specialRequests && (
            <Panel title="Besondere Wünsche">
              <TypedText>{specialRequests}</TypedText>
            </Panel>
          )}
          {notes && (
            <Panel title="Notizen">
              <TypedText>{notes}</TypedText>
            </Panel>
          )}
        </Columns>
      )}
      <CheckInPanel booking={booking} />
      <Payments booking={booking} />
      <GuestPanel booking={booking} />
      <BookingHistory booking={booking} />
    </>
  );
}
