import { answersOf, checkInFor } from '#domain/arrival/check-in';
import type { CheckInInput } from '#domain/arrival/check-in-input';
import {
  keptUntil,
  REGISTRATION_LABELS,
  type RegistrationForm,
} from '#domain/arrival/registration';
import { isFirm } from '#domain/bookings/booking-values';
import { berlinDay } from '#domain/days/berlin-time';
import { keysOf } from '#domain/keys-of';
import { Refusal } from '#domain/refusal';
import type { Actor } from '../actors';
import type { BookingFile } from '../bookings/booking-file';
import { storeBooking } from '../bookings/store-booking';
import { requireVersion } from '../transact';
import type { Transaction } from '../transaction';

const comparable = (answers: object, forms: readonly RegistrationForm[]) =>
  JSON.stringify([
    answers,
    forms.map((form) => keysOf(REGISTRATION_LABELS).map((key) => form[key])),
  ]);

/** Replaces the answers. False where they stand already, so that sending them twice is no conflict. */
export async function storeCheckIn(
  tx: Transaction,
  file: BookingFile,
  { version, ...input }: CheckInInput & { version?: number | null },
  actor: Actor,
): Promise<boolean> {
  const { booking } = file;
  const { id } = booking;
  if (!isFirm(booking) || booking.guestErasedAt)
    throw new Refusal('INVALID', 'Einen Check-in gibt es nur zu einer bestätigten Buchung.');
  if (berlinDay(tx.now) > keptUntil(booking))
    throw new Refusal('EXPIRED', 'Ein Jahr nach der Abreise wird kein Check-in mehr gespeichert.');

  const [stored, registration] = await Promise.all([
    tx.get('CheckIn', id),
    tx.get('Registration', id),
  ]);
  const before = checkInFor(booking, stored);
  const answers = answersOf(input);
  const storedForms = registration?.forms ?? [];
  const forms = answers.nationality === 'FOREIGN' ? (input.forms ?? storedForms) : [];
  const isSame = comparable(answers, forms) === comparable(answersOf(before), storedForms);
  if (isSame && stored && !before.isOutdated) return false;
  requireVersion(before, version);
  if (before.signedOn && answers.nationality !== 'FOREIGN') {
    throw new Refusal(
      'INVALID',
      'Der Meldeschein ist schon unterschrieben. Die Staatsangehörigkeit lässt sich deshalb nicht mehr ändern.',
    );
  }

  tx.put('CheckIn', {
    ...answers,
    id,
    forArrival: booking.checkInDate,
    signedOn: stored?.signedOn,
    version: before.version + 1,
  });
  if (forms.length > 0) tx.put('Registration', { id, forms });
  else await tx.delete('Registration', id);
  // The history outlives the check-in, so it repeats none of it.
  await storeBooking(tx, booking, file, actor, `Check-in ${stored ? 'geändert' : 'ausgefüllt'}`);
  return true;
}
