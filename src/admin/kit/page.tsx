import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Helmet } from 'react-helmet-async';
import styles from './page.module.css';
import { useNoteVisit, WayBack } from './way-back';

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  /** The pages above this one. The title is added as the last step. */
  breadcrumb?: readonly { label: string; to: string }[];
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, subtitle, breadcrumb, actions, children }: PageProps) {
  useNoteVisit();
  return (
    <div className={styles.page}>
      <Helmet>
        <title>{`${title} – Verwaltung`}</title>
      </Helmet>
      <div>
        {breadcrumb && (
          <nav aria-label="Pfad">
            <ol className={styles.breadcrumb}>
              {breadcrumb.map(({ label, to }) => (
                <li key={to}>
                  <WayBack to={to}>{label}</WayBack>
                  <ChevronRight size={14} aria-hidden />
                </li>
              ))}
              <li aria-current="page">{title}</li>
            </ol>
          </nav>
        )}
        <div className={styles.head}>
          <div>
            <h1 className={styles.title}>{title}</h1>
            {subtitle && <p className={styles.subtitle}>{subtitle}</p>}
          </div>
          {actions && <div className={styles.actions}>{actions}</div>}
        </div>
      </div>
      {children}
    </div>
  );
}

interface PanelProps {
  title?: ReactNode;
  /** 3 inside a dialog or another panel. */
  level?: 2 | 3;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A white card that groups what belongs together. */
export function Panel({ title, level = 2, actions, children }: PanelProps) {
  const Heading = `h${level}` as const;
  return (
    <section className={styles.panel}>
      {(title || actions) && (
        <div className={styles.head}>
          {title && <Heading className={styles.panelTitle}>{title}</Heading>}
          {actions && <div className={styles.actions}>{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
