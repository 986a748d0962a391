import { useQuery } from '@tanstack/react-query';
import { resortTaxChange, type ResortTaxChange } from '#domain/bookings/resort-tax-change';
import { berlinDay } from '#domain/days/berlin-time';
import { earlier } from '#domain/days/day';
import { RESORT_TAX } from '#domain/settings/public-definitions';
import { ALL, staff } from '../client';
import { fetchSetting } from '../settings/setting';
import { useWrite } from '../use-write';
import { withGuest, type GuestBooking } from './booking-guest';

export type TouchedBooking = GuestBooking & ResortTaxChange;

/** Past stays count only where the newest rates began before them. */
async function fetchTouchedBookings(): Promise<TouchedBooking[]> {
  const { value: rule } = await fetchSetting(RESORT_TAX);
  const today = berlinDay(new Date());
  const since = earlier(today, rule.changes?.at(-1)?.from ?? today);
  const bookings = await staff.all((client, page) =>
    client.models.Booking.bookingsByDeparture({ listKey: ALL, checkOutDate: { ge: since } }, page),
  );
  const touched = bookings.flatMap((booking) => {
    const change = resortTaxChange(booking, rule);
    const isHistory = change?.obstacle && booking.checkOutDate < today;
    return change && !isHistory && !booking.deletingSince ? [{ booking, change }] : [];
  });
  return Promise.all(
    touched.map(async ({ booking, change }) => ({ ...(await withGuest(booking)), ...change })),
  );
}

export const useTouchedBookings = () =>
  useQuery({ queryKey: ['resort-tax-touched'], queryFn: fetchTouchedBookings });

/** Each booking is a step of its own, so after a failure the list shows those that are left. */
export const useApplyResortTax = () =>
  useWrite(async (bookingIds: readonly string[]) => {
    for (const bookingId of bookingIds) {
      await staff.call((client) => client.mutations.applyResortTax({ bookingId }));
    }
  });
