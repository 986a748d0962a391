import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { CONTACT_NEEDS } from '../../shared/contacts/needs';
import { EXPORT_GUEST_RECORDS_NEEDS } from '../../shared/guest/needs';
import { INVOICE_DOWNLOAD_NEEDS, STRIP_BOOKING_NEEDS } from '../../shared/invoices/needs';
import { MAIL_FILE_NEEDS } from '../../shared/mail/needs';
import { EXPORT_FILES } from './export-files';

export const contacts: AppFunction = {
  // An export is packed in memory.
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'contacts', memoryMB: 1024 }),
  needs: [
    CONTACT_NEEDS,
    EXPORT_GUEST_RECORDS_NEEDS,
    INVOICE_DOWNLOAD_NEEDS,
    ...STRIP_BOOKING_NEEDS,
    MAIL_FILE_NEEDS,
    { writes: ['OutboxEntry', 'OutboxLetter'] },
    {
      writes: ['UserReadStatus', 'ContactUserStatus', 'ContactReaders', 'SpamCommunication'],
      reads: ['Booking', 'BookingEvent', 'BookingService', 'Payment'],
      writesFiles: [EXPORT_FILES],
    },
  ],
};
