import { agreedWish, readingsOf, type Wish } from '#domain/contacts/wish';
import { LIMITS } from '#domain/limits';
import { usableAddress } from '#domain/mail/addresses';
import type { Mailbox } from '#domain/mail/incoming-mail';
import { splitName } from '#domain/mail/sender-name';
import type { FoundStay, Reading } from '#domain/wishes/find-stay';
import type { NewContact } from '../contacts/add-contact';

const asWish = ({ checkIn, checkOut, guests, childAges }: Partial<Reading> = {}): Wish => ({
  checkInDate: checkIn,
  checkOutDate: checkOut,
  guestCount: guests,
  childAges: guests ? childAges : undefined,
});

/** A found stay under the names that timeline entries use. */
export function stayFields(stay: Partial<FoundStay> | undefined) {
  const others = stay?.alternatives?.map((reading) => {
    const { guestCount = null, childAges = null, ...dates } = asWish(reading);
    return { ...dates, guestCount, childAges };
  });
  return { ...asWish(stay), otherReadings: others?.length ? others : undefined };
}

/** What a contact may take over from a found stay. */
export const certainWish = (stay: Partial<FoundStay> | undefined): Wish =>
  agreedWish(readingsOf(stayFields(stay)));

export function contactFromMail(sender: Mailbox, stay: Partial<FoundStay> | undefined): NewContact {
  const wish = certainWish(stay);
  const tooMany = (wish.guestCount ?? 0) > LIMITS.contactGuests;
  return {
    ...splitName(sender),
    ...wish,
    ...(tooMany && { guestCount: null, childAges: null }),
    email: usableAddress(sender.address),
    source: 'EMAIL',
    status: 'NEUKONTAKT',
  };
}
