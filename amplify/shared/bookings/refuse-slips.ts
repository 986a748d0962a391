import {
  cancellationDayProblem,
  discountProblem,
  keptDeadlinesProblem,
} from '#domain/bookings/booking-slips';
import { berlinDay } from '#domain/days/berlin-time';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import type { BookingFile } from './booking-file';

/** Checks only what a write changes, so that a slip stored earlier blocks no other edit. */
export function refuseSlips(booking: Row<'Booking'>, stored?: BookingFile): void {
  const before = stored?.booking;
  const { terms, deadlinesFrom, checkInDate, cancelledAt } = booking;
  const changes = (name: keyof typeof booking) =>
    (booking[name] ?? null) !== (before?.[name] ?? null);
  const problem =
    discountProblem(booking, before) ||
    (changes('checkInDate') && keptDeadlinesProblem(terms, deadlinesFrom, checkInDate)) ||
    (cancelledAt &&
      (changes('cancelledAt') || changes('confirmedOn')) &&
      cancellationDayProblem(booking, stored?.payments ?? [], berlinDay(cancelledAt)));
  if (problem) throw new Refusal('INVALID', problem);
}
