import type { Needs } from '../../infrastructure/app-function';

/** For `storeCheckIn`; with BOOKING_NEEDS. */
export const CHECK_IN_NEEDS: Needs = { writes: ['CheckIn', 'Registration'] };

export const CLEANING_PLAN_NEEDS: Needs = {
  reads: ['Booking', 'BookingConfig', 'CheckIn', 'Cleaning', 'ImportedStay', 'PrivateSetting'],
};

export const CLOSE_CHECK_IN_NEEDS: Needs = {
  writes: ['CheckIn', 'Registration', 'RegistrationPaper'],
};
