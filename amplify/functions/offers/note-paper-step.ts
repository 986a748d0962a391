import { checkInFor } from '#domain/arrival/check-in';
import { keptUntil } from '#domain/arrival/registration';
import { berlinDay } from '#domain/days/berlin-time';
import { formatDay } from '#domain/days/format-day';
import { Refusal } from '#domain/refusal';
import { actorOf, type Actor } from '../../shared/actors';
import { openBooking } from '../../shared/bookings/booking-file';
import { storeBooking } from '../../shared/bookings/store-booking';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';

async function noteSignature(tx: Transaction, id: string, isSigned: boolean, actor: Actor) {
  const [file, stored] = await Promise.all([openBooking(tx, id), tx.get('CheckIn', id)]);
  const today = berlinDay(tx.now);
  if (stored?.nationality !== 'FOREIGN')
    throw new Refusal('INVALID', 'Laut Check-in braucht diese Buchung keinen Meldeschein.');
  if (isSigned === Boolean(checkInFor(file.booking, stored).signedOn)) return;
  if (today < file.booking.checkInDate)
    throw new Refusal('INVALID', 'Unterschrieben wird der Meldeschein erst am Tag der Ankunft.');
  tx.put('CheckIn', { ...stored, signedOn: isSigned ? today : null });
  const summary = `Meldeschein ${isSigned ? 'unterschrieben' : 'doch nicht unterschrieben'}`;
  await storeBooking(tx, file.booking, file, actor, summary);
}

async function noteDestruction(tx: Transaction, id: string) {
  const paper = await tx.get('RegistrationPaper', id);
  if (!paper) return;
  const until = keptUntil(paper);
  if (berlinDay(tx.now) <= until)
    throw new Refusal(
      'INVALID',
      `Diesen Meldeschein müssen Sie bis ${formatDay(until)} aufbewahren.`,
    );
  await tx.delete('RegistrationPaper', id);
}

export const notePaperStep: Operation<'notePaperStep'> = async (
  { input: { id, step } },
  caller,
) => {
  const actor = await actorOf(caller);
  await transact((tx) =>
    step === 'DESTROYED'
      ? noteDestruction(tx, id)
      : noteSignature(tx, id, step === 'SIGNED', actor),
  );
  return true;
};
