import { normaliseAddress } from '#domain/input/email-address';
import type { Row } from '../../data/rows';
import type { Transaction } from '../transaction';

type Address = string | null | undefined;

async function contactIdsAt(tx: Transaction, address: string): Promise<string[]> {
  return (await tx.guard('ContactAddress', address))?.contactIds ?? [];
}

/** The oldest contact with this address. The transaction fails if that changes meanwhile. */
export async function findContactByAddress(
  tx: Transaction,
  address: string,
): Promise<Row<'Contact'> | undefined> {
  const contacts = await tx.getAll('Contact', await contactIdsAt(tx, normaliseAddress(address)));
  return contacts.find(({ deletingSince }) => !deletingSince);
}

/** Call whenever a contact's address is set, changed or goes. */
export async function moveAddress(
  tx: Transaction,
  contactId: string,
  from: Address,
  to: Address,
): Promise<void> {
  const [before, after] = [normaliseAddress(from ?? ''), normaliseAddress(to ?? '')];
  if (before === after) return;
  if (before) {
    const contactIds = (await contactIdsAt(tx, before)).filter((id) => id !== contactId);
    if (contactIds.length > 0) tx.put('ContactAddress', { id: before, contactIds });
    else await tx.delete('ContactAddress', before);
  }
  if (after) {
    const contactIds = [...new Set([...(await contactIdsAt(tx, after)), contactId])];
    tx.put('ContactAddress', { id: after, contactIds });
  }
}

/** The heir takes the other's place in the line of those who share the address. */
export async function passOnAddress(tx: Transaction, address: string, from: string, heir: string) {
  const line = (await contactIdsAt(tx, address)).map((id) => (id === from ? heir : id));
  tx.put('ContactAddress', { id: address, contactIds: [...new Set([...line, heir])] });
}
