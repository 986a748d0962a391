import { priceBooking } from '#domain/bookings/price-booking';
import { totalsOf } from '#domain/bookings/totals';
import { berlinDay } from '#domain/days/berlin-time';
import { repriceForAges } from '#domain/offers/reprice-for-ages';
import { Refusal } from '#domain/refusal';
import { partyOf, stayOf } from '#domain/stays/booked-stay';
import { partyProblem } from '#domain/stays/stay-problem';
import type { House } from '../../shared/guest/describe-booking';
import type { GuestFile } from '../../shared/guest/guest-file';

/** An open offer priced for the ages that the guest states. Stores nothing. */
export function withAges(
  file: GuestFile,
  childAges: number[] | null | undefined,
  house: House,
): GuestFile {
  const { booking } = file;
  if (!childAges || file.stage !== 'OFFERED' || !booking.priceLines) return file;
  const problem = partyProblem({ guests: booking.numberOfGuests, childAges });
  if (problem) throw new Refusal('INVALID', problem);
  if (childAges.length === booking.numberOfGuests) {
    throw new Refusal('INVALID', 'Mindestens ein Gast muss volljährig sein.');
  }

  const offered = { ...stayOf(booking), ...partyOf(booking), lines: booking.priceLines };
  const priceLines = repriceForAges(offered, childAges, house.tariffs, house.settings.stay);
  const relined = { ...booking, childAges, priceLines };
  const priced = { ...relined, ...priceBooking(relined, { price: 'KEEP' }, house, relined) };
  const totals = totalsOf(priced, file.services, file.payments, berlinDay(file.now));
  return { ...file, booking: { ...priced, ...totals } };
}
