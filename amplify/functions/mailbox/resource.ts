import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { CONTACT_NEEDS } from '../../shared/contacts/needs';
import { MAIL_FILE_NEEDS } from '../../shared/mail/needs';

export const mailbox: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'mailbox' }),
  needs: [{ writes: ['SpamCommunication'] }, CONTACT_NEEDS, MAIL_FILE_NEEDS],
};
