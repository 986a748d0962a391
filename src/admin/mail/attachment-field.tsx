import { Paperclip, X } from 'lucide-react';
import { useRef, useState } from 'react';
import { formatSize } from '#domain/mail/stored-mail';
import { attachmentProblem } from '#domain/outbox/attachments';
import { Button, IconButton, Muted, Notice, Row } from '#kit';
import styles from './attachment-field.module.css';

interface AttachmentFieldProps {
  files: readonly File[];
  onChange: (files: readonly File[]) => void;
}

export function AttachmentField({ files, onChange }: AttachmentFieldProps) {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();

  function change(next: readonly File[]) {
    const found = attachmentProblem(next);
    setProblem(found);
    if (!found) onChange(next);
  }

  return (
    <>
      {files.map((file, index) => (
        <div key={index} className={styles.file}>
          <Paperclip size={16} aria-hidden />
          <span className={styles.name}>{file.name}</span>
          <Muted>{formatSize(file.size)}</Muted>
          <IconButton
            small
            icon={X}
            label={`${file.name} entfernen`}
            onClick={() => change(files.filter((other) => other !== file))}
          />
        </div>
      ))}
      {problem && <Notice tone="danger">{problem}</Notice>}
      <Row>
        <Button small icon={Paperclip} onClick={() => input.current?.click()}>
          Datei anhängen
        </Button>
      </Row>
      <input
        ref={input}
        hidden
        multiple
        type="file"
        name="attachments"
        onChange={({ target }) => {
          change([...files, ...(target.files ?? [])]);
          // Or choosing the same file again would raise no event.
          target.value = '';
        }}
      />
    </>
  );
}
