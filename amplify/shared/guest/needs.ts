import type { Needs } from '../../infrastructure/app-function';

export const ERASE_GUEST_RECORDS_NEEDS: Needs = {
  writes: ['BookingRequest', 'Offer', 'GuestRecord', 'GuestLink', 'Review', 'PublishedReview'],
};

/** For opening a guest's file, describing it and confirming its offer; with BOOKING_NEEDS. */
export const GUEST_FILE_NEEDS: Needs = {
  reads: ['PrivateSetting'],
  writes: ['Offer', 'GuestRecord'],
};
