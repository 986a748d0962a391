import { isEmailAddress, normaliseAddress } from '#domain/input/email-address';
import { LIMITS } from '#domain/limits';
import type { Mailbox } from '#domain/mail/incoming-mail';
import { splitName } from '#domain/mail/sender-name';
import type { FoundStay } from '#domain/wishes/find-stay';
import type { NewContact } from '../contacts/add-contact';

/** A found stay under the names that contacts and timeline entries use. */
export function stayFields(stay: FoundStay | undefined) {
  const guests = stay?.guests && stay.guests <= LIMITS.contactGuests ? stay.guests : undefined;
  return {
    checkInDate: stay?.checkIn,
    checkOutDate: stay?.checkOut,
    guestCount: guests,
    childAges: guests ? stay?.childAges : undefined,
  };
}

/** The address as contacts store it, if it is one that a mail could be sent to. */
export function usableAddress(written: string | undefined): string | undefined {
  const address = normaliseAddress(written ?? '');
  return address.length <= LIMITS.email && isEmailAddress(address) ? address : undefined;
}

export function contactFromMail(sender: Mailbox, stay: FoundStay | undefined): NewContact {
  return {
    ...splitName(sender),
    ...stayFields(stay),
    email: usableAddress(sender.address),
    source: 'EMAIL',
    status: 'NEUKONTAKT',
  };
}
