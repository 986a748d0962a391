import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';

export const sendNotification: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'send-notification' }),
  needs: [],
};
