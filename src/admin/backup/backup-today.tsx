import { HardDriveDownload } from 'lucide-react';
import { useSkipBackupReminder } from '#api/backup/backup';
import { Button, TodayRow, TodayRows, useAction } from '#kit';

function Reminder() {
  const skipping = useSkipBackupReminder();
  const { run, pending } = useAction();
  const skip = () =>
    run(() => skipping.mutateAsync(), {
      errorPrefix: 'Fehler beim Speichern',
      success: 'In einem Jahr erinnern wir Sie wieder.',
    });
  return (
    <TodayRow
      icon={HardDriveDownload}
      title="Zeit für die jährliche Sicherung"
      detail="Laden Sie alle Gäste, Buchungen und Fotos als eine Datei herunter."
      to="/admin/settings?tab=backup"
      action={
        <Button small variant="quiet" pending={pending} onClick={skip}>
          Diesmal nicht
        </Button>
      }
    />
  );
}

export function BackupToday() {
  return (
    <TodayRows part="backupDue" errorPrefix="Fehler beim Laden der Sicherung">
      {({ isDue }) => isDue && <Reminder />}
    </TodayRows>
  );
}
