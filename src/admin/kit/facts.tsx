import type { ReactNode } from 'react';
import styles from './facts.module.css';

/** Labelled values: in a grid, or with `lines` one per line with the value at the right. */
export function Facts({ children, lines }: { children: ReactNode; lines?: boolean }) {
  return <dl className={lines ? styles.lines : styles.grid}>{children}</dl>;
}

interface FactProps {
  label: ReactNode;
  /** For a sum. */
  strong?: boolean;
  /** Takes a whole line on a phone. */
  wide?: boolean;
  children?: ReactNode;
}

export function Fact({ label, strong, wide, children }: FactProps) {
  const missing = children == null || children === '' || children === false;
  return (
    <div className={styles.fact} data-strong={strong} data-wide={wide}>
      <dt>{label}</dt>
      <dd data-missing={missing}>{missing ? 'Nicht angegeben' : children}</dd>
    </div>
  );
}
