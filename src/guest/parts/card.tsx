import { useEffect, useId, useRef, type ReactNode } from 'react';
import styles from './card.module.css';

interface CardProps {
  title?: string;
  showsForm?: boolean;
  children: ReactNode;
}

export function Card({ title, showsForm, children }: CardProps) {
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  const showedForm = useRef(showsForm);

  // A long form that closes would leave the guest far below the card and its answer.
  useEffect(() => {
    if (showedForm.current && !showsForm) {
      heading.current?.focus({ preventScroll: true });
      heading.current?.parentElement?.scrollIntoView({ block: 'nearest' });
    }
    showedForm.current = showsForm;
  }, [showsForm]);

  return (
    <section className={styles.card} aria-labelledby={title && id}>
      {title && (
        <h2 ref={heading} id={id} tabIndex={-1}>
          {title}
        </h2>
      )}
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
