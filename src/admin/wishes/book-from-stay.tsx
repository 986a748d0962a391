import { CalendarPlus } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { BOOKING_STATUS_LABELS } from '#domain/bookings/booking-values';
import { isLogged } from '#domain/contacts/logged-entry';
import { readStayNote } from '#domain/contacts/stay-in-note';
import { readingsOf, wishOf, withKnownParty } from '#domain/contacts/wish';
import { useContactBookings } from '#api/bookings/contact-bookings';
import type { Communication } from '#api/contacts/contact';
import { alerts } from '#ui/alerts';
import { Button, Muted, Notice, Row, useCurrentDay, useSession } from '#kit';
import { NewBookingDialog } from '../bookings/form/new-booking-dialog';
import { StayCheck } from '../bookings/stay/stay-check';
import styles from './book-from-stay.module.css';
import { BookingButtons } from './booking-buttons';
import { describeStay, type WishedStay } from './describe-stay';
import { prefillOf, type Origin } from './prefill-of';
import { WaitButton } from './wait-button';

interface ReadingProps extends Origin {
  reading: WishedStay;
  offers: boolean;
}

function Reading({ reading, offers, ...origin }: ReadingProps) {
  const { isAdmin } = useSession();
  const today = useCurrentDay();
  const stay = withKnownParty(reading, origin.contact);
  const prefill = prefillOf(origin, stay);
  const ahead = (stay.checkInDate ?? '') >= today;
  // Once booked, the check would only report a conflict with the guest's own booking.
  const booked = useContactBookings(origin.contact.id).data?.find(
    ({ status, checkInDate, checkOutDate }) =>
      status !== 'CANCELLED' &&
      checkInDate === stay.checkInDate &&
      checkOutDate === stay.checkOutDate,
  );
  return (
    <div className={styles.stay}>
      <strong>{describeStay(stay)}</strong>
      {stay !== reading && <Muted>Die Gästezahl stammt aus dem Reisewunsch des Kontakts.</Muted>}
      {booked && (
        <Link to={`/admin/bookings/${booked.id}`}>
          Zur Buchung ({BOOKING_STATUS_LABELS[booked.status]})
        </Link>
      )}
      {!booked && ahead && stay.checkOutDate && <StayCheck prefill={prefill} />}
      {isAdmin && (
        <BookingButtons prefill={prefill} canOffer={ahead && offers} hidden={Boolean(booked)}>
          {ahead && <WaitButton contact={origin.contact} wish={stay} />}
        </BookingButtons>
      )}
    </div>
  );
}

interface BookFromStayProps extends Origin {
  stay: WishedStay & { otherReadings?: unknown };
  /** An `OfferForMessage` stands above it. */
  isOfferedAbove?: boolean;
}

/** The stay that a message asks for: whether it is free, and the way to book or offer it. */
export function BookFromStay({ stay, isOfferedAbove, ...origin }: BookFromStayProps) {
  const readings = readingsOf(stay);
  const { specialRequests } = stay;
  return (
    <>
      {readings.length > 1 && (
        <Notice tone="warning" title="Diese Nachricht lässt sich verschieden lesen">
          Bitte vergleichen Sie mit dem Text, oder fragen Sie nach.
        </Notice>
      )}
      {readings.map((reading, index) => (
        <Reading
          key={index}
          {...origin}
          reading={{ ...reading, specialRequests }}
          offers={!isOfferedAbove || readings.length > 1}
        />
      ))}
    </>
  );
}

/** For a mail in which no stay was found: the forms start from what the contact wishes. */
export function BookFromContact(origin: Origin) {
  const { isAdmin } = useSession();
  const today = useCurrentDay();
  const wish = wishOf(origin.contact);
  const stay = (wish.checkInDate ?? '') >= today ? wish : withKnownParty({}, wish);
  return isAdmin && <BookingButtons prefill={prefillOf(origin, stay)} canOffer />;
}

/** A note always offers it, and says so if its text names no stay; a call only when it does. */
export function BookFromNote({ entry, ...origin }: Origin & { entry: Communication }) {
  const { isAdmin } = useSession();
  const [open, setOpen] = useState(false);
  if (!isLogged(entry.type)) return null;
  const stay = readStayNote(entry.content);
  if (stay?.checkInDate) return <BookFromStay {...origin} stay={stay} />;
  if (!isAdmin || entry.type !== 'NOTE') return null;

  function start() {
    if (stay) setOpen(true);
    else alerts.warning('Keine Buchungsinformationen in der Notiz gefunden.');
  }

  return (
    <Row>
      <Button small variant="quiet" icon={CalendarPlus} onClick={start}>
        Buchung aus Notiz
      </Button>
      {open && stay && (
        <NewBookingDialog prefill={prefillOf(origin, stay)} onClose={() => setOpen(false)} />
      )}
    </Row>
  );
}
