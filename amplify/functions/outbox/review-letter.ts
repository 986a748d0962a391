import { normaliseAddress } from '#domain/input/email-address';
import { guestPagePath } from '#domain/offers/guest-stage';
import { bookingBasis } from '../../shared/outbox/booking-basis';
import { needsConfirmation } from '../../shared/outbox/needs-confirmation';
import { readLetter, writeLetter, type MailLetter } from '../../shared/outbox/outbox-letter';
import type { Entry } from '../../shared/outbox/store-entry';
import type { Transaction } from '../../shared/transaction';

const GUEST_LINK = new RegExp(`${guestPagePath('')}([0-9a-f]{40})`, 'g');

async function hasDeadLink(tx: Transaction, { text }: MailLetter): Promise<boolean> {
  const tokens = new Set([...text.matchAll(GUEST_LINK)].map(([, token = '']) => token));
  return (await tx.getAll('GuestLink', [...tokens])).length < tokens.size;
}

type Review =
  { obstacle: string } | { obstacle?: undefined; address: Entry['address']; isHeld?: boolean };

/** Before any later try: says why a letter must no longer go out, or else brings its address up to date. */
export async function reviewLetter(tx: Transaction, entry: Entry): Promise<Review> {
  const letter = await readLetter(tx, entry.id);
  if (!letter) return { obstacle: 'Der Wortlaut ist nicht mehr gespeichert.' };
  const contact = await tx.get('Contact', entry.contactId ?? '');
  if (entry.contactId && (!contact || contact.deletingSince))
    return { obstacle: 'Der Kontakt wurde gelöscht.' };
  if (letter.kind === 'NOTICE') return { address: entry.address };

  if (
    entry.bookingId &&
    (await bookingBasis(tx, entry.bookingId, letter.automatic)) !== letter.basis
  )
    return { obstacle: 'Die Buchung oder Ihre Angaben haben sich seitdem geändert.' };
  if (await hasDeadLink(tx, letter)) return { obstacle: 'Der Link darin gilt nicht mehr.' };

  const to = letter.followsContact ? normaliseAddress(contact?.email ?? '') : letter.to;
  if (!to) return { obstacle: 'Der Kontakt hat keine E-Mail-Adresse mehr.' };
  if (to !== letter.to) await writeLetter(tx, entry.id, { ...letter, to });
  return { address: to, isHeld: await needsConfirmation(letter, contact) };
}
