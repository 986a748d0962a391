import { CircleX, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Day } from '#domain/days/day';
import type { TodayParts } from '#api/today/today';
import { describeError } from './describe-error';
import { RetryButton } from './retry-button';
import { useTodayPart } from './today-part';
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

interface FailureRowProps {
  query: { error: Error | null; refetch: () => unknown };
  errorPrefix: string;
}

/** Nothing, unless the query has failed. */
export function FailureRow({ query, errorPrefix }: FailureRowProps) {
  if (!query.error) return null;
  return (
    <TodayRow
      icon={CircleX}
      tone="danger"
      title={describeError(errorPrefix, query.error)}
      action={<RetryButton query={query} />}
    />
  );
}

interface TodayRowsProps<Name extends keyof TodayParts> {
  part: Name;
  errorPrefix: string;
  children: (data: TodayParts[Name], today: Day) => ReactNode;
}

/** The rows of one part: none for a user who may not see it, and a row that says so if it failed. */
export function TodayRows<Name extends keyof TodayParts>(props: TodayRowsProps<Name>) {
  const part = useTodayPart(props.part);
  // After a failed refresh the rows stay, and with them any form that one of them has opened.
  return (
    <>
      <FailureRow query={part} errorPrefix={props.errorPrefix} />
      {part.day && part.data !== undefined && props.children(part.data, part.day)}
    </>
  );
}

export function RowList({ children }: { children: ReactNode }) {
  return <ul className={styles.list}>{children}</ul>;
}
