import type { ButtonHTMLAttributes, MouseEvent } from 'react';
import styles from './button.module.css';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  look?: 'solid' | 'outline' | 'link';
  /** Ignores clicks but, unlike a disabled button, keeps the keyboard focus. */
  pending?: boolean;
}

const ignoreClick = (event: MouseEvent) => event.preventDefault();

export function Button({ look = 'solid', pending, onClick, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      {...rest}
      className={styles.button}
      data-look={look}
      aria-disabled={pending || undefined}
      onClick={pending ? ignoreClick : onClick}
    />
  );
}
