import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';

/** It sees most subjects, and so may write nothing. */
export const today: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'today' }),
  needs: [
    {
      reads: [
        'Backup',
        'Booking',
        'BookingConfig',
        'BookingRequest',
        'BookingService',
        'CalendarFeed',
        'CheckIn',
        'Claim',
        'Cleaning',
        'Contact',
        'ContactCommunication',
        'Counter',
        'GalleryImage',
        'ImportedStay',
        'Occupancy',
        'Offer',
        'OutboxEntry',
        'Payment',
        'PricingConfig',
        'PrivateSetting',
        'Publication',
        'RegistrationPaper',
        'Review',
        'SeenGap',
        'SpamCommunication',
        'Upkeep',
      ],
    },
  ],
};
