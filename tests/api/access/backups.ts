export default {
  getBackupStatus: 'admin',
  startBackup: 'admin',
  discardBackup: 'admin',
  downloadBackup: 'admin',
  skipBackupReminder: 'admin',
};
