import type { ReactNode } from 'react';
import { Notice } from '#ui/notice';
import styles from './live.module.css';
import { useFacts, type Facts } from './use-facts';

/** Holds the place of a figure that is still loading. */
export function Pending() {
  return (
    <span className={styles.pending}>
      <span className="visually-hidden">wird geladen</span>
    </span>
  );
}

/** A figure from the settings or tariffs. Where they name none, it is "auf Anfrage". */
export function Live({ children }: { children: (facts: Facts) => ReactNode }) {
  const { facts, error } = useFacts();
  if (error) return <span className={styles.missing}>nicht abrufbar</span>;
  return facts ? children(facts) || 'auf Anfrage' : <Pending />;
}

/**
 * Says why figures are missing. Render it whether or not they are: mounting asks the server again,
 * so mounting it on failure would loop.
 */
export function FactsFailure() {
  const { error, retry } = useFacts();
  if (!error) return null;
  return (
    <Notice tone="danger" onRetry={retry}>
      Preise und Zeiten konnten nicht geladen werden. {error.message}
    </Notice>
  );
}
