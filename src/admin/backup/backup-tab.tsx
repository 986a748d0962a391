import { Download, Trash2 } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { archiveExpiry, isUnderWay } from '#domain/backup/backup';
import { berlinTime } from '#domain/days/berlin-time';
import { formatInstant } from '#domain/days/format-day';
import {
  useBackupStatus,
  useDiscardBackup,
  useDownloadBackup,
  useStartBackup,
  type BackupStatus,
} from '#api/backup/backup';
import { Button, downloadUrl, Muted, Notice, Panel, QueryFrame, Row, useAction } from '#kit';
import styles from './backup-tab.module.css';

function formatSize(bytes: number): string {
  const [size, unit] = bytes < 1e9 ? [Math.max(0.1, bytes / 1e6), 'MB'] : [bytes / 1e9, 'GB'];
  return `${size.toLocaleString('de-DE', { maximumFractionDigits: 1 })}\u00a0${unit}`;
}

function DiscardButton({ label }: { label: string }) {
  const discarding = useDiscardBackup();
  const { run, pending } = useAction();
  const discard = () =>
    run(() => discarding.mutateAsync(), { errorPrefix: 'Fehler beim Löschen der Sicherung' });
  return (
    <Button variant="quiet" icon={Trash2} pending={pending} onClick={discard}>
      {label}
    </Button>
  );
}

function UnderWay({ percent }: BackupStatus) {
  return (
    <>
      <Notice title="Die Sicherung wird erstellt">
        Mit vielen Fotos dauert das einige Minuten. Sie können die Seite verlassen und später
        wiederkommen.
      </Notice>
      <progress
        className={styles.progress}
        aria-label="Fortschritt der Sicherung"
        max={100}
        value={percent || undefined}
      />
      <Row>
        <DiscardButton label="Abbrechen" />
      </Row>
    </>
  );
}

/** `isAwaited`: it was asked for on this page, so the download begins without another tap. */
function Ready({ backup, isAwaited }: { backup: BackupStatus; isAwaited: boolean }) {
  const download = useDownloadBackup();
  const { run, pending } = useAction();
  const save = () =>
    run(async () => downloadUrl(await download.mutateAsync()), {
      errorPrefix: 'Fehler beim Herunterladen der Sicherung',
    });
  const saveIfAwaited = useEffectEvent(() => isAwaited && save());
  useEffect(() => void saveIfAwaited(), []);
  return (
    <>
      <Notice
        tone="success"
        title={`Die Sicherung von ${berlinTime(backup.reportedAt ?? '')} Uhr ist fertig`}
      >
        Sie liegt bis {berlinTime(archiveExpiry(backup))} Uhr bereit und wird dann vom Server
        gelöscht.
      </Notice>
      <Row>
        <Button variant="primary" icon={Download} pending={pending} onClick={save}>
          Datei speichern ({formatSize(backup.bytes ?? 0)})
        </Button>
        <DiscardButton label="Vom Server löschen" />
      </Row>
    </>
  );
}

function Backup({ backup }: { backup: BackupStatus }) {
  const starting = useStartBackup();
  const { run, pending } = useAction();
  const [isAwaited, setAwaited] = useState(false);
  function start() {
    setAwaited(true);
    run(() => starting.mutateAsync(), { errorPrefix: 'Fehler beim Erstellen der Sicherung' });
  }
  if (isUnderWay(backup)) return <UnderWay {...backup} />;
  if (backup.state === 'READY') return <Ready {...{ backup, isAwaited }} />;
  return (
    <>
      {backup.problem && (
        <Notice tone="danger" title="Die Sicherung liegt nicht bereit">
          {backup.problem}
        </Notice>
      )}
      <Row>
        <Button variant="primary" icon={Download} pending={pending} onClick={start}>
          Alles herunterladen
        </Button>
      </Row>
    </>
  );
}

export function BackupTab() {
  return (
    <Panel title="Alles in einer Datei">
      <p>
        Sie enthält alle Gäste, Buchungen, Rechnungen, Belege und Fotos. Aus ihr lässt sich Ihre
        Website wiederherstellen. Sie ist nicht verschlüsselt: Bewahren Sie sie so sorgfältig auf
        wie Ihre Buchhaltung, und löschen Sie die vorige. Mit vielen Fotos ist sie groß; am Telefon
        laden Sie sie am besten im WLAN.
      </p>
      <QueryFrame query={useBackupStatus()} errorPrefix="Fehler beim Laden der Sicherung">
        {(backup) => (
          <>
            <Backup backup={backup} />
            <Muted>
              {backup.downloadedAt
                ? `Zuletzt abgerufen: ${formatInstant(backup.downloadedAt)}`
                : 'Hier wurde noch keine Sicherung abgerufen.'}
            </Muted>
          </>
        )}
      </QueryFrame>
    </Panel>
  );
}
