import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './fields.module.css';
import { useHydrated } from './use-hydrated';

interface Labelled {
  label: string;
  error?: string;
}

interface FieldProps extends Labelled {
  required?: boolean;
  /** Given where React holds the value. */
  value?: unknown;
  control: (wiring: {
    id: string;
    disabled: boolean;
    'aria-invalid'?: true;
    'aria-describedby'?: string;
  }) => ReactNode;
}

function Field({ label, error, required, value, control }: FieldProps) {
  const id = useId();
  // React would overwrite what was entered into such a field before the scripts arrived.
  const disabled = !useHydrated() && value !== undefined;
  const errorId = `${id}-error`;
  return (
    <div className={styles.field}>
      <label htmlFor={id} data-required={required}>
        {label}
      </label>
      {control(
        error
          ? { id, disabled, 'aria-invalid': true, 'aria-describedby': errorId }
          : { id, disabled },
      )}
      {error && (
        <p id={errorId} className={styles.error}>
          {error}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, error, ...props }: Labelled & ComponentProps<'input'>) {
  return (
    <Field
      {...{ label, error, required: props.required, value: props.value }}
      control={(wiring) => <input {...wiring} {...props} />}
    />
  );
}

export function TextArea({ label, error, ...props }: Labelled & ComponentProps<'textarea'>) {
  return (
    <Field
      {...{ label, error, required: props.required, value: props.value }}
      control={(wiring) => <textarea rows={6} {...wiring} {...props} />}
    />
  );
}

export function SelectField({ label, error, ...props }: Labelled & ComponentProps<'select'>) {
  return (
    <Field
      {...{ label, error, required: props.required, value: props.value }}
      control={(wiring) => <select {...wiring} {...props} />}
    />
  );
}

/** A checkbox or a radio button. */
export function Choice({ label, ...props }: { label: string } & ComponentProps<'input'>) {
  return (
    <label className={styles.choice}>
      <input {...props} />
      {label}
    </label>
  );
}

export function ChoiceGroup({ legend, children }: { legend: string; children: ReactNode }) {
  return (
    <fieldset className={styles.choices}>
      <legend>{legend}</legend>
      {children}
    </fieldset>
  );
}

/** Side by side where there is room; `tight` fields are so even on a phone. */
export function FieldRow({ tight, children }: { tight?: boolean; children: ReactNode }) {
  return (
    <div className={styles.row} data-tight={tight}>
      {children}
    </div>
  );
}

export function FormCard(props: ComponentProps<'form'>) {
  return <form className={styles.form} {...props} />;
}
