import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { STANDARD_DATA_NEEDS } from './standard-data-needs';

export const settings: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'settings' }),
  needs: [
    STANDARD_DATA_NEEDS,
    {
      writes: [
        'BookingConfig',
        'PrivateSetting',
        'PricingConfig',
        'ServiceCategory',
        'ServiceItem',
      ],
    },
  ],
};
