import { useQuery } from '@tanstack/react-query';
import { isUnderWay } from '#domain/backup/backup';
import { staff } from '../client';
import { useWrite } from '../use-write';

const fetchBackupStatus = () => staff.call(({ queries }) => queries.getBackupStatus());

export type BackupStatus = Awaited<ReturnType<typeof fetchBackupStatus>>;

/** A run is watched until it ends, and a finished archive until it is gone. */
export const useBackupStatus = () =>
  useQuery({
    queryKey: ['backup'],
    queryFn: fetchBackupStatus,
    staleTime: 0,
    refetchInterval: ({ state: { data } }) => (data && isUnderWay(data) ? 1500 : 60_000),
  });

export const useStartBackup = () =>
  useWrite<void, BackupStatus>(() => staff.call(({ mutations }) => mutations.startBackup()));

export const useDiscardBackup = () =>
  useWrite<void, BackupStatus>(() => staff.call(({ mutations }) => mutations.discardBackup()));

export const useSkipBackupReminder = () =>
  useWrite<void, BackupStatus>(() => staff.call(({ mutations }) => mutations.skipBackupReminder()));

/** Gives the archive's address. */
export const useDownloadBackup = () =>
  useWrite<void, string>(() => staff.call(({ mutations }) => mutations.downloadBackup()));
