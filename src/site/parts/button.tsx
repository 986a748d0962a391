import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './button.module.css';

interface Look {
  look?: 'accent' | 'outline';
}

export function Button({ look = 'accent', ...props }: Look & ComponentProps<'button'>) {
  return <button type="button" className={styles.button} data-look={look} {...props} />;
}

export function ButtonLink({ look = 'accent', ...props }: Look & ComponentProps<typeof Link>) {
  return <Link className={styles.button} data-look={look} {...props} />;
}

export function ButtonRow({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}
