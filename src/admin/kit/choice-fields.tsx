import { SelectField as BaseSelect } from '@aws-amplify/ui-react';
import { useId, type ReactNode } from 'react';
import styles from './choice-fields.module.css';
import { useField, type FieldProps } from './use-field';

export interface Option<Value = string | number> {
  value: Value;
  label: string;
  hint?: ReactNode;
}

/** Turns `{ EMAIL: 'E-Mail' }` into options. */
export function optionsOf<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

const labelAmong = (options: readonly Option<unknown>[]) => (value: unknown) =>
  options.find((option) => option.value === value)?.label;

const renderOptions = (options: readonly Option[]) =>
  options.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

interface SelectFieldProps extends FieldProps {
  options: readonly Option[];
  /** Adds a first option with this text, whose value is null. */
  emptyLabel?: string;
}

export function SelectField(props: SelectFieldProps) {
  const { options, emptyLabel } = props;
  const { value, setValue, control } = useField<string | number>(props, labelAmong(options));
  return (
    <BaseSelect
      {...control}
      value={String(value ?? '')}
      onChange={({ target }) =>
        setValue(options.find((option) => String(option.value) === target.value)?.value ?? null)
      }
    >
      {emptyLabel !== undefined && <option value="">{emptyLabel}</option>}
      {renderOptions(options)}
    </BaseSelect>
  );
}

interface FilterSelectProps<Value extends string | number> {
  name: string;
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A choice outside a form, such as a list's filter. Only screen readers get its label. */
export function FilterSelect<Value extends string | number>(props: FilterSelectProps<Value>) {
  const { name, label, options, value, onChange } = props;
  return (
    <BaseSelect
      {...{ name, label }}
      labelHidden
      value={String(value)}
      onChange={({ target }) => onChange(options[target.selectedIndex]?.value ?? value)}
    >
      {renderOptions(options)}
    </BaseSelect>
  );
}

export function CheckboxField(props: FieldProps) {
  const { value, setValue, control } = useField<boolean>(props);
  const id = useId();
  return (
    <div>
      <label className={styles.choice}>
        <input
          type="checkbox"
          name={control.name}
          ref={control.ref}
          checked={value ?? false}
          disabled={props.disabled}
          aria-invalid={control.hasError}
          aria-describedby={id}
          onChange={(event) => setValue(event.target.checked)}
        />
        {control.label}
      </label>
      <div id={id} className={styles.hint}>
        {props.hint}
        {control.errorMessage && <p className={styles.error}>{control.errorMessage}</p>}
      </div>
    </div>
  );
}

type RadioValue = string | number | boolean;

export function RadioField(props: FieldProps & { options: readonly Option<RadioValue>[] }) {
  const { value, setValue, control } = useField<RadioValue>(props, labelAmong(props.options));
  const id = useId();
  return (
    <fieldset className={styles.group} disabled={props.disabled}>
      <legend>{control.label}</legend>
      {props.hint && <div className={styles.groupHint}>{props.hint}</div>}
      {props.options.map((option, index) => (
        <div key={String(option.value)}>
          <label className={styles.choice}>
            <input
              type="radio"
              name={control.name}
              ref={index === 0 ? control.ref : undefined}
              value={String(option.value)}
              checked={option.value === value}
              aria-describedby={`${id}-${index}`}
              onChange={() => setValue(option.value)}
            />
            {option.label}
          </label>
          <div id={`${id}-${index}`} className={styles.hint}>
            {option.hint}
          </div>
        </div>
      ))}
      {control.errorMessage && <p className={styles.error}>{control.errorMessage}</p>}
    </fieldset>
  );
}
