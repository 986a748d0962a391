import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { MAIL_FILE_NEEDS, SEND_MAIL_NEEDS } from '../../shared/mail/needs';
import { ATTACHMENT_UPLOADS } from './upload-keys';

export const sendEmail: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'send-email' }),
  needs: [
    { writes: ['Claim'], writesFiles: [ATTACHMENT_UPLOADS] },
    SEND_MAIL_NEEDS,
    MAIL_FILE_NEEDS,
  ],
};
