import { isFirm } from '#domain/bookings/booking-values';
import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import { hasArrived } from '#domain/offers/guest-status';
import { DAYS_LATE } from '#domain/timed-mails/due-mails';
import { MAX_MAIL_DAYS } from '#domain/timed-mails/timed-mail-kinds';
import { ALL, type Row } from '../../data/rows';
import { loadHouse } from '../../shared/guest/describe-booking';
import type { GuestFile } from '../../shared/guest/guest-file';
import { ARRIVED, stepKeys } from '../../shared/guest/steps';
import { withoutFailing } from '../../shared/report-failure';
import { getRows, queryRows } from '../../shared/tables';
import { catchUpConfirmation, lacksConfirmation } from './catch-up-confirmation';
import { expireOffers } from './expire-offers';
import { followArrival } from './follow-arrival';
import { mailsDueFor, sendTimedMails } from './timed-mails';

type Overview = Pick<GuestFile, 'booking' | 'payments' | 'offer' | 'record' | 'now'>;

/** Reads only bookings that can still get a mail, so a run costs the same whatever the history. */
async function currentBookings(now: Date): Promise<Overview[]> {
  const since = addDays(berlinDay(now), -(MAX_MAIL_DAYS + DAYS_LATE));
  const all = await queryRows('Booking', {
    index: 'byDeparture',
    key: ['listKey', ALL],
    between: ['checkOutDate', since, '9999'],
  });
  const bookings = all.filter(
    (booking) => isFirm(booking) && !booking.deletingSince && !booking.guestErasedAt,
  );
  const ids = bookings.map(({ id }) => id);
  const [offers, records, payments] = await Promise.all([
    getRows('Offer', ids),
    getRows('GuestRecord', ids),
    getRows(
      'Payment',
      bookings.flatMap(({ paymentIds }) => paymentIds),
    ),
  ]);
  const of = (booking: Row<'Booking'>) => (row: { id: string }) => row.id === booking.id;
  return bookings.map((booking) => ({
    booking,
    offer: offers.find(of(booking)),
    record: records.find(of(booking)),
    payments: payments.filter(({ bookingId }) => bookingId === booking.id),
    now,
  }));
}

/** The schedule. One booking's failure holds up no other, and the next run tries it again. */
export async function followBookings(): Promise<void> {
  const now = new Date();
  await expireOffers(now);
  const [house, current] = await Promise.all([loadHouse(), currentBookings(now)]);
  for (const overview of current) {
    const { booking, record } = overview;
    const { id } = booking;
    if (hasArrived(booking, berlinDay(now)) && !stepKeys(record).includes(ARRIVED)) {
      await withoutFailing(`Arrival of ${id}`, () => followArrival(id));
    }
    if (lacksConfirmation(overview)) {
      await withoutFailing(`Confirmation of ${id}`, () => catchUpConfirmation(id, house));
    }
    const kinds = mailsDueFor(overview, house);
    await withoutFailing(`Timed mails of ${id}`, () => sendTimedMails(id, kinds, house));
  }
}
