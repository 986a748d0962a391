import { a } from '@aws-amplify/backend';
import { BACKUP_STATES } from '#domain/backup/backup';
import { adminCalls, adminReads, NO_OPERATIONS } from '../rights';
import { servedBy } from '../served-by';

const shownFields = () => ({
  state: a.ref('BackupState').required(),
  /** Names the latest run, and its archive. */
  runId: a.string(),
  percent: a.integer(),
  /** A float, since an archive may be larger than a GraphQL Int. */
  bytes: a.float(),
  /** Why it failed, in German. */
  problem: a.string(),
  reportedAt: a.datetime(),
  downloadedAt: a.datetime(),
});

const backupMutation = () =>
  a.mutation().returns(a.ref('BackupStatus')).authorization(adminCalls).handler(servedBy('upkeep'));

export const backupSchema = {
  BackupState: a.enum(BACKUP_STATES),

  /** One row: the latest "Alles herunterladen". */
  Backup: a
    .model({ ...shownFields(), reminderSkippedAt: a.datetime() })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),

  BackupStatus: a.customType(shownFields()),

  getBackupStatus: a
    .query()
    .returns(a.ref('BackupStatus'))
    .authorization(adminCalls)
    .handler(servedBy('upkeep')),

  /** Begins a new archive, unless one is under way. */
  startBackup: backupMutation(),
  /** Stops the run, or deletes its archive. */
  discardBackup: backupMutation(),
  /** Quiets "Heute" for a year. */
  skipBackupReminder: backupMutation(),

  /** The finished archive's address. It counts as the year's download. */
  downloadBackup: a
    .mutation()
    .returns(a.string())
    .authorization(adminCalls)
    .handler(servedBy('upkeep')),
};
