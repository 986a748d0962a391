import { useWatch } from 'react-hook-form';
import type { Booking } from '#api/bookings/bookings';
import { useStayPrices } from '../stay/use-stay-prices';
import { possibleStay } from '../stay/use-stay-review';
import type { BookingDraft } from './booking-form';

/** The price list for the stay and the guest that the form names. */
export function useDraftPrices(before: Booking | undefined) {
  const { checkInDate, checkOutDate, contactId, isNewContact } = useWatch() as BookingDraft;
  const stay = possibleStay(checkInDate, checkOutDate);
  return useStayPrices(stay, isNewContact ? null : contactId, before ?? {});
}
