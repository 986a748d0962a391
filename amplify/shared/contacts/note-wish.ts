import { isSameWish, wishAfter, type Wish } from '#domain/contacts/wish';
import { berlinDay } from '#domain/days/berlin-time';
import type { Row } from '../../data/rows';
import type { Transaction } from '../transaction';

/** Lets a contact's current wish, and with `enquires` its status, follow what a message asks for. */
export function noteWish(
  tx: Transaction,
  contact: Row<'Contact'>,
  asked: Wish,
  enquires: boolean,
): Row<'Contact'> {
  const wish = wishAfter(contact, asked, berlinDay(tx.now));
  const status = enquires && contact.status === 'NEUKONTAKT' ? 'ANFRAGE' : contact.status;
  if (isSameWish(wish, contact) && status === contact.status) return contact;
  return tx.put('Contact', { ...contact, ...wish, status, version: contact.version + 1 });
}
