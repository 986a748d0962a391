import { accountOf, isCalledOff } from '#domain/bookings/account';
import { isFromPortal } from '#domain/bookings/booking-values';
import { serviceText } from '#domain/bookings/service-input';
import { berlinDay } from '#domain/days/berlin-time';
import { confirmationLetter } from '#domain/offers/guest-letters';
import type { GuestNews } from '#domain/offers/guest-news';
import {
  cancellationLetter,
  changeLetter,
  type Cancellation,
  type Change,
} from '#domain/offers/news-letters';
import type { BookingFile } from '../../shared/bookings/booking-file';
import { describeBooking, type House } from '../../shared/guest/describe-booking';
import type { GuestFile } from '../../shared/guest/guest-file';
import { composeLetter, type GuestLetter } from '../../shared/guest/write-to-guest';

async function changeOf(before: BookingFile, file: GuestFile, house: House): Promise<Change> {
  const find = ({ services }: BookingFile, id: string) => services.find((other) => other.id === id);
  const moved = file.services.filter(
    ({ id, serviceDate }) => find(before, id)?.serviceDate !== serviceDate,
  );
  return {
    before: await describeBooking({ ...file, ...before }, house),
    moved: moved.map(serviceText),
    dropped: before.services.filter(({ id }) => !find(file, id)).map(serviceText),
  };
}

const cancellationOf = (before: BookingFile, { booking, now }: GuestFile): Cancellation => ({
  cancelledOn: booking.cancelledAt ? berlinDay(booking.cancelledAt) : undefined,
  feeCents: isFromPortal(booking) ? undefined : accountOf(booking, berlinDay(now)).owedCents,
  corrects: isCalledOff(before.booking),
});

export async function newsLetter(
  news: GuestNews,
  before: BookingFile,
  file: GuestFile,
  house: House,
): Promise<GuestLetter> {
  if (news === 'CONFIRMATION') return composeLetter(file, house, confirmationLetter);
  if (news === 'CANCELLATION') {
    const cancellation = cancellationOf(before, file);
    return composeLetter(file, house, (page, sender) =>
      cancellationLetter(page, sender, cancellation),
    );
  }
  const change = await changeOf(before, file, house);
  return composeLetter(file, house, (page, sender) => changeLetter(page, sender, change));
}
