import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { NOTIFY_NEEDS } from '../../shared/mail/needs';
import { STANDARD_DATA_NEEDS } from './standard-data-needs';

export const settings: AppFunction = {
  // The schedule adds a missing year of tariffs.
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'settings', schedule: '0 7 * * ? *' }),
  needs: [
    STANDARD_DATA_NEEDS,
    NOTIFY_NEEDS,
    {
      writes: [
        'BookingConfig',
        'PrivateSetting',
        'PricingConfig',
        'SecretList',
        'SeenGap',
        'ServiceCategory',
        'ServiceItem',
        'Upkeep',
      ],
    },
  ],
};
