import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { ACTOR_NEEDS, BOOKING_NEEDS } from '../../shared/bookings/needs';
import { INVOICE_FILES, PASSING_INVOICE_FILES } from '../../shared/invoices/invoice-keys';
import { MAIL_FILE_NEEDS, SEND_MAIL_NEEDS } from '../../shared/mail/needs';
import { RECEIPT_FILES, RECEIPT_UPLOADS } from './expenses/receipt-keys';

export const invoices: AppFunction = {
  factory: defineFunction({
    ...FUNCTION_DEFAULTS,
    name: 'invoices',
    memoryMB: 1024,
    // It deletes receipts that an interrupted save has left over.
    schedule: 'every day',
  }),
  needs: [
    { appends: ['Invoice'], addsFiles: [INVOICE_FILES] },
    {
      reads: ['PrivateSetting', 'GuestRecord'],
      writes: ['Counter'],
      writesFiles: [PASSING_INVOICE_FILES],
    },
    {
      reads: ['BlackoutDay', 'ImportedStay'],
      writes: ['Expense'],
      writesFiles: [RECEIPT_FILES, RECEIPT_UPLOADS],
    },
    BOOKING_NEEDS,
    ACTOR_NEEDS,
    SEND_MAIL_NEEDS,
    MAIL_FILE_NEEDS,
  ],
};
