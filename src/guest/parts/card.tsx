import { useId, type ReactNode } from 'react';
import styles from './card.module.css';

export function Card({ title, children }: { title?: string; children: ReactNode }) {
  const id = useId();
  return (
    <section className={styles.card} aria-labelledby={title && id}>
      {title && <h2 id={id}>{title}</h2>}
      {children}
    </section>
  );
}

export const Small = ({ children }: { children: ReactNode }) => (
  <p className={styles.small}>{children}</p>
);

/** The hosts' words, with their line breaks. */
export const Typed = ({ children }: { children: string }) => (
  <p className={styles.typed}>{children}</p>
);
