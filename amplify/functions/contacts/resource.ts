import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { CONTACT_NEEDS } from '../../shared/contacts/needs';
import { PREFIXES } from '../../storage/prefixes';
import { EXPORT_FILES } from './export-files';

export const contacts: AppFunction = {
  // An export is packed in memory.
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'contacts', memoryMB: 1024 }),
  needs: [
    CONTACT_NEEDS,
    {
      writes: ['UserReadStatus', 'ContactUserStatus', 'ContactReaders', 'SpamCommunication'],
      reads: ['Booking', 'BookingEvent', 'BookingService', 'Payment'],
      writesFiles: [EXPORT_FILES, PREFIXES.admin],
    },
  ],
};
