import type { ReactNode } from 'react';
import styles from './layout.module.css';

interface Props {
  children?: ReactNode;
}

/** One below the other. */
export const Stack = ({ children }: Props) => <div className={styles.stack}>{children}</div>;

/** Side by side, wrapping: buttons, badges, a search box with its filter. */
export const Row = ({ children }: Props) => <div className={styles.row}>{children}</div>;

/** Equal columns, as many as fit: fields of a form, or with `wide`, panels. */
export const Columns = ({ children, wide }: Props & { wide?: boolean }) => (
  <div className={styles.columns} data-wide={wide}>
    {children}
  </div>
);

export const Muted = ({ children }: Props) => <span className={styles.muted}>{children}</span>;

/** Text that someone typed, with its line breaks. */
export const TypedText = ({ children }: Props) => <p className={styles.typed}>{children}</p>;
