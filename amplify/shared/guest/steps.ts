import type { Row } from '../../data/rows';
import type { Transaction } from '../transaction';

export const stepKeys = (record: Row<'GuestRecord'> | undefined): string[] =>
  record?.steps.map(({ key }) => key) ?? [];

/** Notes something that happens once for a booking. False where it had happened before. */
export async function noteStep(tx: Transaction, bookingId: string, key: string): Promise<boolean> {
  const [booking, record] = await Promise.all([
    tx.guard('Booking', bookingId),
    tx.get('GuestRecord', bookingId),
  ]);
  if (!booking || booking.deletingSince || stepKeys(record).includes(key)) return false;
  const steps = [...(record?.steps ?? []), { key, at: tx.now.toISOString() }];
  tx.put('GuestRecord', { ...record, id: bookingId, steps });
  return true;
}
