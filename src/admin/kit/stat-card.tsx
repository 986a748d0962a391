import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './stat-card.module.css';

interface StatCardProps {
  label: string;
  /** Undefined while it is not known, which shows as a dash and never as 0. */
  value: ReactNode;
  hint?: ReactNode;
  icon?: LucideIcon;
  to?: string;
  onClick?: () => void;
  /** For a card that switches a filter. */
  pressed?: boolean;
}

export function StatCard({ label, value, hint, icon: Icon, to, onClick, pressed }: StatCardProps) {
  const content = (
    <>
      <span className={styles.label}>
        {label} {Icon && <Icon size={18} aria-hidden />}
      </span>{' '}
      <span className={styles.value}>
        {typeof value === 'number' ? value.toLocaleString('de-DE') : (value ?? '–')}
      </span>{' '}
      {hint && <span className={styles.label}>{hint}</span>}
    </>
  );
  if (to) {
    return (
      <Link className={styles.card} to={to}>
        {content}
      </Link>
    );
  }
  if (!onClick) return <div className={styles.card}>{content}</div>;
  return (
    <button type="button" className={styles.card} aria-pressed={pressed} onClick={onClick}>
      {content}
    </button>
  );
}

interface StatGridProps {
  children: ReactNode;
  dense?: boolean;
  /** Small cards in one row, above a list that needs the room. */
  slim?: boolean;
}

/** Two cards in a row on a phone, or with `dense`, three. */
export function StatGrid({ children, dense, slim }: StatGridProps) {
  return (
    <div className={styles.grid} data-dense={dense} data-slim={slim}>
      {children}
    </div>
  );
}
