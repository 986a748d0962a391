import { followStay, type ExtrasChoice, type FollowedExtras } from '#domain/offers/follow-stay';
import type { BookedStay } from '#domain/stays/booked-stay';
import { useBookingServices, type BookingService } from '#api/bookings/booking-services';
import type { Booking } from '#api/bookings/bookings';
import { useServices } from '#api/services/services';

/** What each choice would do to the booking's extras, if it were saved with these dates. */
export function useFollowedExtras(before: Booking | undefined, after: BookedStay | undefined) {
  const { data: extras = [] } = useBookingServices(
    before ?? { id: '', version: 0, serviceIds: [] },
  );
  const items = useServices().data?.items ?? [];
  return (choice: ExtrasChoice): FollowedExtras<BookingService> =>
    before && after
      ? followStay(extras, { before, after, items }, choice)
      : { moved: [], dropped: [] };
}
