import { randomUUID } from 'node:crypto';
import { Refusal } from '#domain/refusal';
import { ALL, type NewRow, type Row } from '../../data/rows';
import type { Transaction } from '../transaction';
import { moveAddress } from './contact-addresses';

export type NewContact = Omit<
  NewRow<'Contact'>,
  'id' | 'incomingCount' | 'bookingIds' | 'version' | 'listKey'
> & { id?: string };

export async function addContact(tx: Transaction, values: NewContact): Promise<Row<'Contact'>> {
  const id = values.id ?? randomUUID();
  await moveAddress(tx, id, undefined, values.email);
  return tx.put('Contact', {
    ...values,
    id,
    incomingCount: 0,
    bookingIds: [],
    version: 1,
    listKey: ALL,
  });
}

export async function requireContact(tx: Transaction, id: string): Promise<Row<'Contact'>> {
  const contact = await tx.get('Contact', id);
  if (!contact || contact.deletingSince) throw new Refusal('NOT_FOUND', 'Kontakt nicht gefunden.');
  return contact;
}
