import { TextAreaField as BaseTextArea, TextField as BaseTextField } from '@aws-amplify/ui-react';
import type { InputHTMLAttributes } from 'react';
import { useField, type FieldProps } from './use-field';

type InputProps = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  'autoComplete' | 'inputMode' | 'placeholder' | 'readOnly' | 'list'
> & {
  type?: 'text' | 'email' | 'tel' | 'url' | 'password' | 'time';
  /** A dialog opens with the focus here. */
  'data-autofocus'?: boolean;
};

export function TextField(props: FieldProps & InputProps) {
  const { type = 'text', autoComplete = 'off', inputMode, placeholder, readOnly, list } = props;
  const { value, setValue, control } = useField<string>(props);
  return (
    <BaseTextField
      {...control}
      {...{ type, autoComplete, inputMode, placeholder, list }}
      data-autofocus={props['data-autofocus']}
      isReadOnly={readOnly}
      value={value ?? ''}
      onChange={(event) => setValue(event.target.value)}
    />
  );
}

/** The value is `HH:MM`, or empty. */
export const TimeField = (props: FieldProps) => <TextField {...props} type="time" />;

export function TextAreaField(props: FieldProps & { rows?: number; placeholder?: string }) {
  const { value, setValue, control } = useField<string>(props);
  return (
    <BaseTextArea
      {...control}
      rows={props.rows ?? 4}
      resize="vertical"
      placeholder={props.placeholder}
      value={value ?? ''}
      onChange={(event) => setValue(event.target.value)}
    />
  );
}
