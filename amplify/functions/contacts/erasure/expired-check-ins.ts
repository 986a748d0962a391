import { isNeverSigned, keptUntil } from '#domain/arrival/registration';
import { berlinDay } from '#domain/days/berlin-time';
import { closeCheckIn } from '../../../shared/arrival/close-check-in';
import { withoutFailing } from '../../../shared/report-failure';
import { allRows } from '../../../shared/tables';
import { transact } from '../../../shared/transact';

const eraseIfDue = (id: string) =>
  transact(async (tx) => {
    const [booking, checkIn] = await Promise.all([tx.get('Booking', id), tx.get('CheckIn', id)]);
    if (!booking || !checkIn) return;
    const isExpired = berlinDay(tx.now) > keptUntil(booking);
    const isCalledOff = isNeverSigned(booking, checkIn) && (await tx.get('Registration', id));
    if (!isExpired && !isCalledOff) return;
    await tx.guard('Booking', id);
    await (isExpired ? closeCheckIn(tx, booking) : tx.delete('Registration', id));
  });

/** By the booking's present dates, which a time to live on the row would not follow. */
export async function eraseExpiredCheckIns(): Promise<void> {
  for (const { id } of await allRows('CheckIn'))
    await withoutFailing(`Check-in of ${id}`, () => eraseIfDue(id));
}
