import { changesStayOrParty } from '#domain/bookings/price-booking';
import type { Booking } from '#api/bookings/bookings';

/** Holds up a step to `status` that was decided on for another stay, price or status. */
export const reviewStepTo =
  (status: Booking['status']) =>
  (current: Booking, { before }: { before: Booking }): string | undefined => {
    const isAsSeen =
      !changesStayOrParty(before, current) &&
      before.basePrice === current.basePrice &&
      before.status === current.status;
    return isAsSeen || current.status === status
      ? undefined
      : 'Die Buchung wurde inzwischen geändert. Bitte prüfen Sie den neuen Stand und versuchen Sie es dann erneut.';
  };
