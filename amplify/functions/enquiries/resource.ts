import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { CONTACT_NEEDS } from '../../shared/contacts/needs';
import { ANNOUNCE_ENQUIRY_NEEDS } from '../../shared/mail/needs';
import { PARKING_NEEDS } from '../../shared/parking-needs';

export const enquiries: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'enquiries', schedule: 'every 15m' }),
  needs: [
    { reads: ['PricingConfig', 'Occupancy'], writes: ['Claim', 'Counter'] },
    CONTACT_NEEDS,
    PARKING_NEEDS,
    ...ANNOUNCE_ENQUIRY_NEEDS,
  ],
};
