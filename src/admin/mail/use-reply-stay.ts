import { useState } from 'react';
import { readingsOf, withKnownParty } from '#domain/contacts/wish';
import type { Contact } from '#api/contacts/contact';
import type { Mail } from '#api/mail/mail';
import { useCurrentDay } from '#kit';
import { possibleStay, useStayReview } from '../bookings/stay/use-stay-review';

interface OwnBooking {
  id: string;
  status: string;
  checkInDate: string;
  checkOutDate: string;
}

/** The stay that a reply is about, unless a booking is, and whether it is free for this guest. */
export function useReplyStay(
  contact: Contact | undefined,
  replyTo: Mail | undefined,
  bookings: readonly OwnBooking[] = [],
) {
  const today = useCurrentDay();
  const [position, choose] = useState(0);
  const source = [replyTo, contact].find((wish) => (wish?.checkInDate ?? '') >= today);
  const readings = source ? readingsOf(source).map((wish) => withKnownParty(wish, contact)) : [];
  const asked = readings[position];
  // A guest who asks to move or extend a stay is not in their own way.
  const own = bookings.find(
    ({ status, checkInDate, checkOutDate }) =>
      status !== 'CANCELLED' &&
      checkInDate < (asked?.checkOutDate ?? '') &&
      checkOutDate > (asked?.checkInDate ?? ''),
  );
  const review = useStayReview(possibleStay(asked?.checkInDate, asked?.checkOutDate), {
    id: own?.id,
  });
  // Without whole dates the template's placeholders stay open, and it promises nothing yet.
  const isFree = asked?.checkOutDate ? review.conflicts && review.conflicts.length === 0 : true;
  return { readings, position, choose, asked, own, isFree };
}
