import { useEffect, useRef, type ReactNode } from 'react';
import styles from './sheet.module.css';

interface SheetProps {
  title: string;
  greeting?: string;
  lead?: string;
  wide?: boolean;
  children: ReactNode;
}

export function Sheet({ title, greeting, lead, wide, children }: SheetProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(title);

  // The button that changed the page was at its foot, and the news is at its head.
  useEffect(() => {
    if (shown.current === title) return;
    shown.current = title;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);

  return (
    <main>
      <div className={styles.head}>
        <div className={styles.words}>
          {greeting && <p className={styles.greeting}>{greeting}</p>}
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {lead && <p className={styles.lead}>{lead}</p>}
        </div>
        <img
          className={styles.picture}
          src="/images/deich-800.webp"
          alt=""
          loading="lazy"
          width={800}
          height={533}
        />
      </div>
      <div className={styles.body} data-wide={wide}>
        {children}
      </div>
    </main>
  );
}

/** Two stacks side by side where there is room. */
export function Columns({ first, second }: { first: ReactNode; second: ReactNode }) {
  return (
    <div className={styles.columns}>
      <div>{first}</div>
      <div>{second}</div>
    </div>
  );
}
