import { randomUUID } from 'node:crypto';
import { mayExistOnPaper } from '#domain/arrival/registration';
import { berlinDay } from '#domain/days/berlin-time';
import type { Row } from '../../data/rows';
import type { Transaction } from '../transaction';

/**
 * Erases a booking's check-in and Meldescheine. The law's retention is met by the signed paper, so
 * all that stays is a reminder of that, which names nobody.
 */
export async function closeCheckIn(tx: Transaction, booking: Row<'Booking'>): Promise<void> {
  const { id, checkInDate, checkOutDate } = booking;
  const stored = await tx.get('CheckIn', id);
  if (!stored) return;
  await Promise.all([tx.delete('CheckIn', id), tx.delete('Registration', id)]);
  if (mayExistOnPaper(booking, stored, berlinDay(tx.now)))
    tx.put('RegistrationPaper', { id: randomUUID(), checkInDate, checkOutDate });
}
