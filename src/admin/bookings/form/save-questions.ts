import { addDays, earlier, later, type Day } from '#domain/days/day';
import { formatDay } from '#domain/days/format-day';
import type { Booking } from '#api/bookings/bookings';
import type { BookingFormValues } from './booking-form';

const RESERVATION_DAYS = 7;

/** Asked once: when the booking becomes a pending one, or moves while it is one. */
export function couldBeReserved(
  values: BookingFormValues,
  before: Booking | undefined,
  today: Day,
): boolean {
  const { status, holdUntil, checkInDate, checkOutDate } = values;
  const isKnown =
    before?.status === status &&
    before.checkInDate === checkInDate &&
    before.checkOutDate === checkOutDate;
  return status === 'PENDING' && !holdUntil && checkOutDate > today && !isKnown;
}

export const suggestedHold = (checkIn: Day, today: Day): Day =>
  earlier(addDays(today, RESERVATION_DAYS), later(checkIn, today));

export const reserveQuestion = (until: Day) => ({
  title: 'Nächte reservieren?',
  message: `Eine ausstehende Buchung hält ihre Nächte nur frei, wenn Sie sie reservieren. Dann zeigt der Kalender sie bis zum ${formatDay(until)} als belegt.`,
  confirmLabel: 'Reservieren',
  cancelLabel: 'Nicht reservieren',
});

export function proceedQuestion(conflict: string, before: Booking | undefined) {
  const loss =
    before?.status === 'CONFIRMED' ? ' Auch ihre bisherigen Nächte werden dabei frei.' : '';
  return {
    title: 'Trotzdem speichern?',
    message: `${conflict} Sie können die Buchung als „Ausstehend“ speichern und die Daten später anpassen.${loss}`,
    confirmLabel: 'Als ausstehend speichern',
    cancelLabel: 'Daten ändern',
  };
}
