import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './button.module.css';

interface Look {
  variant?: 'primary' | 'secondary' | 'quiet';
}

interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Ignores clicks but, unlike a disabled button, keeps the keyboard focus. */
  pending?: boolean;
}

export function Button({ variant = 'primary', pending, onClick, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      className={styles.button}
      data-variant={variant}
      aria-disabled={pending || undefined}
      onClick={pending ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  );
}

export function LinkButton({ variant = 'primary', ...props }: Look & ComponentProps<typeof Link>) {
  return <Link className={styles.button} data-variant={variant} {...props} />;
}

export function ButtonRow({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}
