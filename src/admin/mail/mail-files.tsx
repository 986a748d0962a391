import { Download, Paperclip } from 'lucide-react';
import { jsonList } from '#domain/json-list';
import { formatSize, type StoredAttachment } from '#domain/mail/stored-mail';
import { showsMask } from '#domain/secrets/masked-fields';
import { fetchMailFileUrl } from '#api/mail/mail';
import { Button, downloadUrl, Muted, useAction, useSession } from '#kit';
import type { AnyMail } from './any-mail';
import styles from './mail-files.module.css';

const WARNING = {
  title: 'Verdächtige Datei herunterladen?',
  message: 'Sie kann Schadsoftware enthalten. Öffnen Sie sie nur, wenn Sie den Absender kennen.',
  confirmLabel: 'Trotzdem herunterladen',
  danger: true,
};

function useDownload(mail: AnyMail) {
  const { run } = useAction();
  const suspect = (mail.recommendedAction ?? 'DELIVER') !== 'DELIVER';
  return (attachment?: number) =>
    run(async () => downloadUrl(await fetchMailFileUrl(mail.id, attachment)), {
      errorPrefix: 'Fehler beim Herunterladen',
      confirm: suspect ? WARNING : undefined,
    });
}

export function Attachments({ mail }: { mail: AnyMail }) {
  const download = useDownload(mail);
  const files = jsonList<StoredAttachment>(mail.attachments);
  if (files.length === 0) return null;
  return (
    <ul aria-label="Anhänge" className={styles.files}>
      {files.map(({ filename, size }, index) => (
        <li key={index}>
          <button type="button" className={styles.file} onClick={() => download(index)}>
            <Paperclip size={16} aria-hidden />
            <span className={styles.name}>{filename}</span> <Muted>{formatSize(size)}</Muted>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function OriginalButton({ mail }: { mail: AnyMail }) {
  const download = useDownload(mail);
  const { isAdmin } = useSession();
  if (!mail.s3Key || (!isAdmin && showsMask(mail))) return null;
  return (
    <Button small icon={Download} onClick={() => download()}>
      Original herunterladen
    </Button>
  );
}
