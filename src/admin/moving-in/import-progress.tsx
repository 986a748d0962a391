import type { ImportResult, Progress } from '#api/moving-in/imports';
import { LinkButton, Notice } from '#kit';
import styles from './moving-in.module.css';

export const countRows = (count: number) =>
  `${count.toLocaleString('de-DE')} ${count === 1 ? 'Zeile' : 'Zeilen'}`;

export function ProgressBar({ label, done, total }: Progress & { label: string }) {
  return (
    <div role="status">
      <progress className={styles.progress} max={total} value={done} aria-label={label} />
      {done.toLocaleString('de-DE')} von {total.toLocaleString('de-DE')}. Bitte lassen Sie die Seite
      geöffnet.
    </div>
  );
}

export function ImportOutcome({ result, hasStays }: { result: ImportResult; hasStays: boolean }) {
  const { stored, refused } = result;
  const onward = (
    <LinkButton to={hasStays ? '/admin/bookings' : '/admin/contacts'}>
      {hasStays ? 'Zu den Buchungen' : 'Zu den Kontakten'}
    </LinkButton>
  );
  return (
    // The button that led here is far below, and gone.
    <div tabIndex={-1} ref={focus}>
      <Notice
        tone={refused.length > 0 ? 'warning' : 'success'}
        title={`${countRows(stored)} importiert`}
        action={onward}
      >
        {refused.map(({ line, reason }) => (
          <div key={line}>
            Zeile {line} nicht: {reason}
          </div>
        ))}
      </Notice>
    </div>
  );
}

const focus = (element: HTMLElement | null) => element?.focus();
