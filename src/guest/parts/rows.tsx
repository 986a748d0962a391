import type { ReactNode } from 'react';
import styles from './rows.module.css';

export const Rows = ({ children }: { children: ReactNode }) => (
  <dl className={styles.rows}>{children}</dl>
);

interface RowProps {
  label: string;
  detail?: string | false;
  total?: boolean;
  /** For a long value: below its label rather than beside it. */
  stacked?: boolean;
  children: ReactNode;
}

export function Row({ label, detail, total, stacked, children }: RowProps) {
  return (
    <div className={styles.row} data-total={total} data-stacked={stacked}>
      <dt>
        {label}
        {detail && <small>{detail}</small>}
      </dt>
      <dd>{children}</dd>
    </div>
  );
}
