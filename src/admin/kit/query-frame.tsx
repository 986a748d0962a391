import { Loader } from '@aws-amplify/ui-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeError } from './describe-error';
import { Notice } from './notice';
import { RetryButton } from './retry-button';
import styles from './query-frame.module.css';

export function Loading({ children = 'Wird geladen...' }: { children?: ReactNode }) {
  return (
    <div role="status" className={styles.loading}>
      <Loader aria-hidden />
      {children}
    </div>
  );
}

interface EmptyProps {
  icon?: LucideIcon;
  action?: ReactNode;
  children: ReactNode;
}

export function Empty({ icon: Icon, action, children }: EmptyProps) {
  return (
    <div className={styles.empty}>
      {Icon && <Icon size={28} aria-hidden />}
      <p>{children}</p>
      {action}
    </div>
  );
}

interface QueryFrameProps<Data> {
  query: Pick<UseQueryResult<Data>, 'error' | 'isFetching'> & {
    data: Data | undefined;
    refetch: () => unknown;
  };
  loading?: string;
  errorPrefix: string;
  /** Shown instead of the children when the data is null or an empty list. */
  empty?: ReactNode;
  children: (data: NonNullable<Data>) => ReactNode;
}

/** When a refresh fails, the last data stays under the error, and so does an open form. */
export function QueryFrame<Data>(props: QueryFrameProps<Data>) {
  const { query, loading, errorPrefix, empty, children } = props;
  const { data, error } = query;

  function content() {
    if (data === undefined) return !error && <Loading>{loading}</Loading>;
    if (data === null || (empty && Array.isArray(data) && data.length === 0)) {
      return typeof empty === 'string' ? <Empty>{empty}</Empty> : empty;
    }
    return children(data);
  }

  return (
    <>
      <LoadFailure query={query} errorPrefix={errorPrefix} />
      {content()}
    </>
  );
}

/** Nothing, unless the query has failed. */
export function LoadFailure(props: Pick<QueryFrameProps<unknown>, 'query' | 'errorPrefix'>) {
  const { query, errorPrefix } = props;
  if (!query.error) return null;
  return (
    <Notice tone="danger" action={<RetryButton query={query} />}>
      {describeError(errorPrefix, query.error)}
    </Notice>
  );
}
