import type { ReactNode } from 'react';
import styles from './notice.module.css';

export function Notice({
  tone,
  children,
}: {
  tone: 'info' | 'success' | 'error';
  children: ReactNode;
}) {
  return (
    <div role={tone === 'error' ? 'alert' : 'status'} className={styles.notice} data-tone={tone}>
      {children}
    </div>
  );
}
