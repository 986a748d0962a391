import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { CONTACT_NEEDS } from '../../shared/contacts/needs';
import { ANNOUNCE_ENQUIRY_NEEDS } from '../../shared/mail/needs';

export const enquiries: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'enquiries' }),
  needs: [{ writes: ['Claim', 'Counter'] }, CONTACT_NEEDS, ...ANNOUNCE_ENQUIRY_NEEDS],
};
