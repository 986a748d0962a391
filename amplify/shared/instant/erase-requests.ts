import type { Row } from '../../data/rows';
import { eraseGuestRecords } from '../guest/erase-guest-records';
import { allRows } from '../tables';
import type { Transaction } from '../transaction';

/** The table stays small: the day's requests are capped, and each goes after a week. */
export async function requestsOf(contactId: string): Promise<Row<'BookingRequest'>[]> {
  return (await allRows('BookingRequest')).filter((request) => request.contactId === contactId);
}

/** Its link goes too, unless that now belongs to a booking. */
export async function eraseRequest(tx: Transaction, id: string): Promise<void> {
  if (await tx.guard('Booking', id)) await tx.delete('BookingRequest', id);
  else await eraseGuestRecords(tx, id);
}
