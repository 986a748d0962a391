import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';

export const lists: AppFunction = {
  factory: defineFunction({
    ...FUNCTION_DEFAULTS,
    name: 'lists',
    // Lambda gives processor time by memory, and someone waits while thousands of rows are compared.
    memoryMB: 1024,
    schedule: 'every day',
    // The schedule reads every message.
    timeoutSeconds: 600,
  }),
  needs: [
    {
      reads: ['Booking', 'Contact', 'ContactAddress', 'ContactCommunication', 'ContactUserStatus'],
      writes: ['MessageSieve'],
    },
  ],
};
