import { berlinDay } from '../days/berlin-time';
import { addYears, type Day } from '../days/day';
import { HOUR_MS, MINUTE_MS } from '../days/durations';

/** The id of the one `Backup` record. */
export const BACKUP = 'backup';

export const BACKUP_STATES = ['NONE', 'WAITING', 'RUNNING', 'READY', 'FAILED'] as const;
export type BackupState = (typeof BACKUP_STATES)[number];

/** An archive is a copy of every guest's data, so it waits no longer than a download needs. */
const ARCHIVE_HOURS = 3;
/** A run reports every few seconds. One that has been silent for so long has died. */
const SILENCE_MS = 2 * MINUTE_MS;

export const BACKUP_PROBLEMS = {
  failed: 'Auf dem Server ist ein Fehler aufgetreten. Bitte versuchen Sie es noch einmal.',
  silent: 'Der Server hat die Arbeit abgebrochen. Bitte versuchen Sie es noch einmal.',
  restless:
    'Währenddessen wurden ständig Einträge geändert. Bitte versuchen Sie es in einer ruhigen Minute noch einmal.',
  tooSlow:
    'Sie war nach einer Viertelstunde noch nicht fertig. Bitte versuchen Sie es später noch einmal.',
  erased:
    'Inzwischen wurde ein Gast gelöscht, dessen Daten sie noch enthielt. Bitte erstellen Sie eine neue.',
} as const;

export interface BackupRun {
  state: BackupState;
  /** When the run last reported, or ended. */
  reportedAt?: string | null;
  problem?: string | null;
}

export const isUnderWay = ({ state }: Pick<BackupRun, 'state'>): boolean =>
  state === 'WAITING' || state === 'RUNNING';

export const archiveExpiry = ({ reportedAt }: BackupRun): Date =>
  new Date(Date.parse(reportedAt ?? '') + ARCHIVE_HOURS * HOUR_MS);

/** A stored run as it stands now: time alone ends a silent one, and takes an old outcome away. */
export function runAt<Run extends BackupRun>(run: Run, now: Date): Run {
  if (run.state === 'NONE') return run;
  if (now >= archiveExpiry(run)) return { ...run, state: 'NONE', problem: null };
  const isSilent = isUnderWay(run) && now.getTime() - Date.parse(run.reportedAt ?? '') > SILENCE_MS;
  return isSilent ? { ...run, state: 'FAILED', problem: BACKUP_PROBLEMS.silent } : run;
}

export const archiveFilename = (madeAt: string): string =>
  `luettje-koje-${berlinDay(madeAt)}.backup.gz`;

interface Reminded {
  downloadedAt?: string | null;
  reminderSkippedAt?: string | null;
}

/** A year after the last download or skipped reminder. Before either, a year after the first guest. */
export function isBackupDue(
  { downloadedAt, reminderSkippedAt }: Reminded,
  firstContactAt: string | undefined,
  today: Day,
): boolean {
  const since = [downloadedAt, reminderSkippedAt]
    .flatMap((time) => time ?? [])
    .sort()
    .at(-1);
  const start = since ?? firstContactAt;
  return start !== undefined && addYears(berlinDay(start), 1) <= today;
}
