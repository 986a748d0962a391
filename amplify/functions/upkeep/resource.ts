import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { BACKUP_NEEDS } from '../../shared/backup/archive-keys';
import { NOTIFY_NEEDS } from '../../shared/mail/needs';

export const upkeep: AppFunction = {
  factory: defineFunction({
    ...FUNCTION_DEFAULTS,
    name: 'upkeep',
    // In the morning, since it may wake a phone.
    schedule: '0 7 * * ? *',
    // The check reads every booking there has ever been, several times if it finds a difference.
    timeoutSeconds: 120,
  }),
  needs: [
    { reads: ['BlackoutDay', 'ImportedStay'], writes: ['Booking', 'Occupancy', 'Upkeep'] },
    NOTIFY_NEEDS,
    BACKUP_NEEDS,
  ],
};
