import type { ReactNode } from 'react';
import styles from './section.module.css';

interface SectionProps {
  id?: string;
  title?: string;
  lead?: ReactNode;
  tone?: 'page' | 'sand' | 'sea';
  /** The records or the form that its words come from, where they come from no block. */
  from?: string;
  children?: ReactNode;
}

/** A band across the page. Its children are stacked with even spacing. */
export function Section({ id, title, lead, tone = 'page', from, children }: SectionProps) {
  return (
    <section id={id} className={styles.section} data-tone={tone} data-from={from}>
      {(title || lead) && (
        <div className={styles.heading}>
          {title && <h2>{title}</h2>}
          {lead}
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
  heading?: ReactNode;
  flipped?: boolean;
  /** The picture stays in view beside a long text. */
  long?: boolean;
  /** It stands in a column of its own. */
  narrow?: boolean;
  children: ReactNode;
}

/** A picture beside a text; above it on a phone. With no picture, the heading takes its side. */
export function Split({ picture, heading, flipped, long, narrow, children }: SplitProps) {
  if (narrow || !(picture || heading))
    return (
      <div className={styles.text}>
        {heading}
        {children}
      </div>
    );
  return (
    <div className={styles.split} data-flipped={flipped} data-long={long} data-bare={!picture}>
      <div className={picture ? styles.picture : styles.text}>{picture || heading}</div>
      <div className={styles.text}>
        {picture && heading}
        {children}
      </div>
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
