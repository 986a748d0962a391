import { CircleX, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { describeError } from './describe-error';
import { RetryButton } from './retry-button';
import styles from './today-row.module.css';
import type { Tone } from './tone';

interface TodayRowProps {
  icon: LucideIcon;
  tone?: Tone;
  title: ReactNode;
  detail?: ReactNode;
  /** Where the matter is dealt with. The whole row leads there. */
  to?: string;
  /** A badge or a small button at the end of the row. */
  action?: ReactNode;
}

/** One thing to do, as an item of the dashboard's "Heute" list. */
export function TodayRow({ icon: Icon, tone = 'info', title, detail, to, action }: TodayRowProps) {
  return (
    <li className={styles.row}>
      <span className={styles.icon} data-admin-tone={tone}>
        <Icon size={18} aria-hidden />
      </span>
      <div className={styles.text}>
        <div className={styles.title}>{to ? <Link to={to}>{title}</Link> : title}</div>
        {detail && <div className={styles.detail}>{detail}</div>}
      </div>
      {action && <div className={styles.action}>{action}</div>}
    </li>
  );
}

interface TodayRowsProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  errorPrefix: string;
  children: (data: Data) => ReactNode;
}

/** The rows of one source. While it loads or has failed, the list does not say "nothing to do". */
export function TodayRows<Data>({ query, errorPrefix, children }: TodayRowsProps<Data>) {
  const { data, error } = query;
  // After a failed refresh the rows stay, and with them any form that one of them has opened.
  return (
    <>
      {error && (
        <TodayRow
          icon={CircleX}
          tone="danger"
          title={describeError(errorPrefix, error)}
          action={<RetryButton query={query} />}
        />
      )}
      {data === undefined ? !error && <li hidden data-loading /> : children(data)}
    </>
  );
}

export function RowList({ children }: { children: ReactNode }) {
  return <ul className={styles.list}>{children}</ul>;
}
