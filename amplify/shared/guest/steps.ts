import { TIMED_MAILS } from '#domain/timed-mails/timed-mail-kinds';
import type { Row } from '../../data/rows';
import type { Transaction } from '../transaction';

export const ARRIVED = 'arrived';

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

const isOncePerGuest = (key: string) =>
  key === ARRIVED || Object.hasOwn(TIMED_MAILS, key.split('/')[0] ?? '');

/** Whoever takes a booking over has had none of its timed mails, and has not arrived. */
export async function forgetGuestSteps(tx: Transaction, bookingId: string): Promise<void> {
  const record = await tx.get('GuestRecord', bookingId);
  if (!record) return;
  const steps = record.steps.filter(({ key }) => !isOncePerGuest(key));
  tx.put('GuestRecord', { ...record, steps });
}
