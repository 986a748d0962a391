import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { ACTOR_NEEDS, BOOKING_NEEDS } from '../../shared/bookings/needs';
import { INVOICE_FILES, PASSING_INVOICE_FILES } from '../../shared/invoices/invoice-keys';
import { MAIL_FILE_NEEDS, SEND_MAIL_NEEDS } from '../../shared/mail/needs';

export const invoices: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'invoices', memoryMB: 1024 }),
  needs: [
    { appends: ['Invoice'], addsFiles: [INVOICE_FILES] },
    {
      reads: ['PrivateSetting', 'GuestRecord'],
      writes: ['Counter'],
      writesFiles: [PASSING_INVOICE_FILES],
    },
    BOOKING_NEEDS,
    ACTOR_NEEDS,
    SEND_MAIL_NEEDS,
    MAIL_FILE_NEEDS,
  ],
};
