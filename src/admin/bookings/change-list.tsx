import styles from './change-list.module.css';

interface Change {
  label: string;
  from?: string | null;
  to?: string | null;
}

export function ChangeList({ changes }: { changes: readonly Change[] }) {
  if (changes.length === 0) return null;
  return (
    <ul className={styles.changes}>
      {changes.map(({ label, from, to }) => (
        <li key={label}>
          {label}: {to ?? 'entfernt'} {from && <span>(vorher {from})</span>}
        </li>
      ))}
    </ul>
  );
}
