import { useId, type ReactNode } from 'react';
import styles from './field.module.css';

interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

interface FieldProps {
  label: string;
  error?: string;
  /** Of the six columns of `Fields`. */
  span?: 2 | 3 | 4 | 6;
  children: (control: ControlProps) => ReactNode;
}

export function Field({ label, error, span = 6, children }: FieldProps) {
  const id = useId();
  return (
    <div className={styles.field} style={{ gridColumnEnd: `span ${span}` }}>
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': error && `${id}-error` })}
      {error && <p id={`${id}-error`}>{error}</p>}
    </div>
  );
}

export const Fields = ({ children }: { children: ReactNode }) => (
  <div className={styles.fields}>{children}</div>
);
