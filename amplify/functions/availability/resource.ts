import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';

/** Apart from the bookings function, so that what anyone may call can read no guest's record. */
export const availability: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'availability' }),
  needs: [{ reads: ['Occupancy'] }],
};
