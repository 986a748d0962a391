import type { ReactNode } from 'react';
import styles from './fact-list.module.css';

/** Rows of a name and its value, like a price list. */
export function FactList({ children }: { children: ReactNode }) {
  return <dl className={styles.list}>{children}</dl>;
}

interface FactProps {
  name: ReactNode;
  note?: ReactNode;
  /** `stacked` is for a long value: below its name rather than beside it. */
  variant?: 'total' | 'stacked';
  children: ReactNode;
}

export function Fact({ name, note, variant, children }: FactProps) {
  return (
    <div className={styles.row} data-variant={variant}>
      <dt>
        {name}
        {note && <small>{note}</small>}
      </dt>
      <dd>{children}</dd>
    </div>
  );
}
