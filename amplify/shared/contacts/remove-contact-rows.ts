import { addressesOf } from '#domain/contacts/same-person';
import type { Row } from '../../data/rows';
import type { Transaction } from '../transaction';
import { moveAddress } from './contact-addresses';
import { readersOf } from './readers-of';
import { userStatusId } from './user-status-id';

/** The contact itself, its read counts and its entries in the address book. */
export async function removeContactRows(tx: Transaction, contact: Row<'Contact'>): Promise<void> {
  for (const userId of await readersOf(tx, contact.id)) {
    await tx.delete('ContactUserStatus', userStatusId(userId, contact.id));
  }
  await tx.delete('ContactReaders', contact.id);
  for (const address of addressesOf(contact)) await moveAddress(tx, contact.id, address, null);
  await tx.delete('Contact', contact.id);
}
