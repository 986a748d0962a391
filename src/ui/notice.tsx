import type { ReactNode } from 'react';
import styles from './notice.module.css';

interface NoticeProps {
  tone: 'info' | 'success' | 'warning' | 'danger';
  onRetry?: () => unknown;
  children: ReactNode;
}

export function Notice({ tone, onRetry, children }: NoticeProps) {
  return (
    <div className={styles.notice} data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
      <div>{children}</div>
      {onRetry && (
        <button type="button" onClick={() => void onRetry()}>
          Erneut laden
        </button>
      )}
    </div>
  );
}
