import type { ReactNode } from 'react';
import styles from './section.module.css';

interface SectionProps {
  id?: string;
  title?: string;
  lead?: ReactNode;
  tone?: 'page' | 'sand' | 'sea';
  children?: ReactNode;
}

/** A band across the page. Its children are stacked with even spacing. */
export function Section({ id, title, lead, tone = 'page', children }: SectionProps) {
  return (
    <section id={id} className={styles.section} data-tone={tone}>
      {(title ?? lead) && (
        <div className={styles.heading}>
          {title && <h2>{title}</h2>}
          {lead && <p>{lead}</p>}
        </div>
      )}
      {children}
    </section>
  );
}

export function Eyebrow({ children }: { children: ReactNode }) {
  return <span className={styles.eyebrow}>{children}</span>;
}

interface SplitProps {
  picture: ReactNode;
  flipped?: boolean;
  /** The picture stays in view beside a long text. */
  long?: boolean;
  children: ReactNode;
}

/** A picture beside a text; above it on a phone. */
export function Split({ picture, flipped, long, children }: SplitProps) {
  return (
    <div className={styles.split} data-flipped={flipped} data-long={long}>
      <div className={styles.picture}>{picture}</div>
      <div className={styles.text}>{children}</div>
    </div>
  );
}

/** Keeps what follows off the screen until content of unknown length has loaded. */
export function Reserved({ children }: { children?: ReactNode }) {
  return (
    <p className={styles.reserved} role="status">
      {children}
    </p>
  );
}
