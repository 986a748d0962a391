import { readingsOf, wishOf, withKnownParty } from '#domain/contacts/wish';
import { useContactBookings } from '#api/bookings/contact-bookings';
import type { Communication } from '#api/contacts/contact';
import { useCurrentDay } from '#kit';
import { OfferButton } from '../offers/offer-button';
import { prefillOf, type Origin } from './prefill-of';

interface OfferForMessageProps extends Origin {
  message: Communication;
  isLatest: boolean;
}

/**
 * Offers the stay that a message asks for; the latest message may name none, and the contact's
 * wish stands in. Where it can be read in several ways, each reading has its own button instead.
 */
export function OfferForMessage({ message, isLatest, ...origin }: OfferForMessageProps) {
  const today = useCurrentDay();
  const { contact } = origin;
  const { data: bookings = [] } = useContactBookings(contact.id);
  const [asked, otherReading] = message.checkInDate ? readingsOf(message) : [];
  const wish = asked ?? wishOf(contact);
  const isAhead = (wish.checkInDate ?? '') >= today;
  const stay = withKnownParty(isAhead ? wish : {}, contact);
  const isBooked = bookings.some(
    ({ status, checkInDate, checkOutDate }) =>
      status !== 'CANCELLED' &&
      (asked
        ? checkInDate === asked.checkInDate && checkOutDate === asked.checkOutDate
        : checkOutDate >= today),
  );
  const isOffered = !isBooked && (asked ? isAhead && !otherReading : isLatest);
  // Hidden, not removed: the dialog must outlast the booking that it makes.
  return (
    <div hidden={!isOffered}>
      <OfferButton
        prefill={prefillOf(origin, { ...stay, specialRequests: message.specialRequests })}
      />
    </div>
  );
}
