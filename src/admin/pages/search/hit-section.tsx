import type { ReactNode } from 'react';
import { Muted } from '#kit';
import styles from './hits.module.css';

interface HitSectionProps {
  title: string;
  /** The hits on screen are still those of the search before. */
  outdated: boolean;
  children: ReactNode;
}

export function HitSection({ title, outdated, children }: HitSectionProps) {
  return (
    <section className={styles.hits} aria-label={title} aria-busy={outdated}>
      <h2>
        {title} {outdated && <Muted>Suche läuft...</Muted>}
      </h2>
      {children}
    </section>
  );
}
