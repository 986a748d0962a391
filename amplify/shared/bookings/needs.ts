import type { Needs } from '../../infrastructure/app-function';

/** For opening, making and storing bookings. */
export const BOOKING_NEEDS: Needs = {
  reads: ['PricingConfig', 'BookingConfig', 'PrivateSetting', 'SiteText', 'ServiceItem', 'Payment'],
  writes: ['Booking', 'BookingEvent', 'BookingService', 'Contact', 'Occupancy'],
};

/** For `actorOf`. */
export const ACTOR_NEEDS: Needs = { userPoolActions: ['AdminGetUser'] };
