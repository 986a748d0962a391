import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { NOTIFY_NEEDS } from '../../shared/mail/needs';

export const sendNotification: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'send-notification' }),
  needs: [NOTIFY_NEEDS],
};
