import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './disclosure.module.css';

interface DisclosureProps {
  label: string;
  /** Stands at the right of the label. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Disclosure({ label, aside, children }: DisclosureProps) {
  return (
    <details className={styles.disclosure}>
      <summary>
        <span className={styles.label}>{label}</span>
        {aside}
        <ChevronDown size={20} aria-hidden />
      </summary>
      <div className={styles.content}>{children}</div>
    </details>
  );
}
