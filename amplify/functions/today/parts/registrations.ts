import { awaitsSignature, keptUntil } from '#domain/arrival/registration';
import { addDays } from '#domain/days/day';
import { allRows, getRows } from '../../../shared/tables';
import type { Asking } from './asking';
import { namedStays } from './named-stays';

/** The Meldescheine to have signed, from the day before arrival, and those whose year is over. */
export async function registrations({ today }: Asking) {
  const [checkIns, papers] = await Promise.all([allRows('CheckIn'), allRows('RegistrationPaper')]);
  const foreign = checkIns.filter(({ nationality }) => nationality === 'FOREIGN');
  const bookings = await getRows(
    'Booking',
    foreign.map(({ id }) => id),
  );
  const unsigned = bookings.filter(
    (booking) =>
      booking.checkInDate <= addDays(today, 1) &&
      foreign.some((checkIn) => checkIn.id === booking.id && awaitsSignature(booking, checkIn)),
  );
  return {
    toSign: (await namedStays(unsigned)).map(({ stay }) => stay),
    toDestroy: papers
      .filter((paper) => today > keptUntil(paper))
      .map(({ id, checkInDate, checkOutDate }) => ({ id, checkInDate, checkOutDate })),
  };
}
