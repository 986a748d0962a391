import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './button.module.css';

interface Look {
  look?: 'accent' | 'outline' | 'link';
}

interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Ignores clicks but, unlike a disabled button, keeps the keyboard focus. */
  pending?: boolean;
}

export function Button({ look = 'accent', pending, onClick, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      className={styles.button}
      data-look={look}
      aria-disabled={pending || undefined}
      onClick={pending ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  );
}

export function ButtonLink({ look = 'accent', ...props }: Look & ComponentProps<typeof Link>) {
  return <Link className={styles.button} data-look={look} {...props} />;
}

export function ButtonRow({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}
