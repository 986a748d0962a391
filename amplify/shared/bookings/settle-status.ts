import { bookingProblems } from '#domain/bookings/booking-input';
import { cancellationQuote } from '#domain/bookings/cancellation-quote';
import { berlinDay } from '#domain/days/berlin-time';
import { toEuros } from '#domain/money/cents';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';

type Booking = Row<'Booking'>;

function cancellationOf(before: Booking | undefined, booking: Booking, now: Date) {
  if (booking.status !== 'CANCELLED') return { cancelledAt: null, cancellationFee: null };
  const fee = before ? cancellationQuote(before, berlinDay(now)).feeCents : 0;
  return {
    cancelledAt: booking.cancelledAt ?? now.toISOString(),
    cancellationFee: booking.cancellationFee ?? toEuros(fee),
  };
}

/** Checks a new or edited booking as a whole, and sets the fields that its status implies. */
export function settleStatus(before: Booking | undefined, booking: Booking, now: Date): Booking {
  const today = berlinDay(now);
  const { status } = booking;
  const holdUntil = status === 'PENDING' ? booking.holdUntil : null;
  if (holdUntil && holdUntil !== before?.holdUntil && new Date(holdUntil) <= now) {
    throw new Refusal('INVALID', 'Das Ende der Reservierung liegt in der Vergangenheit.');
  }
  const [problem] = bookingProblems(booking, today);
  if (problem) throw new Refusal('INVALID', problem.message);

  const confirmedOn = booking.confirmedOn ?? (status === 'CANCELLED' ? null : today);
  return {
    ...booking,
    ...cancellationOf(before, booking, now),
    holdUntil,
    confirmedOn: status === 'PENDING' ? null : confirmedOn,
  };
}
