import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { SEND_MAIL_NEEDS } from '../../shared/mail/needs';

export const sendEmail: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'send-email' }),
  needs: [SEND_MAIL_NEEDS],
};
