import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { MAIL_FILES } from '../../shared/mail/mail-keys';
import { NOTIFY_NEEDS, SEND_MAIL_NEEDS } from '../../shared/mail/needs';

export const outbox: AppFunction = {
  factory: defineFunction({
    ...FUNCTION_DEFAULTS,
    name: 'outbox',
    schedule: 'every 5m',
    timeoutSeconds: 120,
  }),
  needs: [
    { reads: ['Booking', 'GuestLink'], writes: ['GuestRecord'], readsFiles: [MAIL_FILES] },
    SEND_MAIL_NEEDS,
    NOTIFY_NEEDS,
  ],
};
