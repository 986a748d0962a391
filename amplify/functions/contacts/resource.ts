import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { BACKUP_NEEDS } from '../../shared/backup/archive-keys';
import { ACTOR_NEEDS, BOOKING_NEEDS } from '../../shared/bookings/needs';
import { CLOSE_CHECK_IN_NEEDS } from '../../shared/arrival/needs';
import { CONTACT_NEEDS } from '../../shared/contacts/needs';
import { ERASE_GUEST_RECORDS_NEEDS } from '../../shared/guest/needs';
import { PASSING_INVOICE_FILES } from '../../shared/invoices/invoice-keys';
import { INVOICE_DOWNLOAD_NEEDS } from '../../shared/invoices/needs';
import { MAIL_FILE_NEEDS } from '../../shared/mail/needs';
import { EXPORT_FILES } from './export-files';

export const contacts: AppFunction = {
  factory: defineFunction({
    ...FUNCTION_DEFAULTS,
    name: 'contacts',
    // An export is packed in memory.
    memoryMB: 1024,
    schedule: 'every day',
    // The schedule looks up the record of every mail that has files.
    timeoutSeconds: 300,
  }),
  needs: [
    CONTACT_NEEDS,
    BOOKING_NEEDS,
    ACTOR_NEEDS,
    CLOSE_CHECK_IN_NEEDS,
    ERASE_GUEST_RECORDS_NEEDS,
    INVOICE_DOWNLOAD_NEEDS,
    { writes: ['Payment', 'ImportedStay'] },
    MAIL_FILE_NEEDS,
    BACKUP_NEEDS,
    { writes: ['OutboxEntry', 'OutboxLetter'] },
    {
      writes: ['UserReadStatus', 'ContactUserStatus', 'ContactReaders', 'SpamCommunication'],
      writesFiles: [EXPORT_FILES, PASSING_INVOICE_FILES],
    },
  ],
};
