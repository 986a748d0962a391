import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { ACTOR_NEEDS, BOOKING_NEEDS } from '../../shared/bookings/needs';
import { INVOICE_FILES, PASSING_INVOICE_FILES } from '../../shared/invoices/invoice-keys';

/** A function of its own, so that the one that issues invoices has no right to remove any. */
export const retention: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'retention' }),
  needs: [
    {
      writes: ['Invoice', 'Counter', 'Claim'],
      writesFiles: [INVOICE_FILES, PASSING_INVOICE_FILES],
    },
    BOOKING_NEEDS,
    ACTOR_NEEDS,
  ],
};
