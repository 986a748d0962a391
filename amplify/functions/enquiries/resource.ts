import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { REFRESH_FEEDS_NEEDS } from '../../shared/calendars/needs';
import { CONTACT_NEEDS } from '../../shared/contacts/needs';
import { ERASE_GUEST_RECORDS_NEEDS } from '../../shared/guest/needs';
import { ANNOUNCE_ENQUIRY_NEEDS } from '../../shared/mail/needs';
import { PARKING_NEEDS } from '../../shared/parking-needs';

export const enquiries: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'enquiries', schedule: 'every 15m' }),
  needs: [
    { reads: ['PricingConfig', 'Occupancy'], writes: ['Claim', 'Counter'] },
    { writes: ['BookingRequest', 'GuestRecord', 'GuestLink'] },
    ERASE_GUEST_RECORDS_NEEDS,
    ...REFRESH_FEEDS_NEEDS,
    CONTACT_NEEDS,
    PARKING_NEEDS,
    ...ANNOUNCE_ENQUIRY_NEEDS,
  ],
};
