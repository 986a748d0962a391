import { useEffect, useId, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { FormProvider, type FieldValues } from 'react-hook-form';
import { Button } from './button';
import { describeError } from './describe-error';
import { Dialog, type DialogProps } from './dialog';
import styles from './form.module.css';
import { Row, Stack } from './layout';
import { Notice } from './notice';
import { useFormGuard, type GuardProps } from './use-form-guard';
import type { ZodForm } from './use-zod-form';

interface FormProps<Input extends FieldValues, Output> extends GuardProps {
  form: ZodForm<Input, Output>;
  /** Throw to show the error and keep the input. In a dialog, return false to stay open. */
  onSubmit: (values: Output) => unknown;
  errorPrefix: string;
  /** Shown above the buttons when the input is not valid, besides the fields' own messages. */
  invalidMessage?: string;
  submitLabel?: string;
  pendingLabel?: string;
  submitDisabled?: boolean;
  danger?: boolean;
  /** Leaving submits the form instead of asking. */
  savesItself?: boolean;
  /** Further buttons beside the submit button. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** Messages of values that have no control on screen, which would otherwise fail in silence. */
function homelessMessages(errors: unknown, element: HTMLFormElement, path: string[]): string[] {
  if (typeof errors !== 'object' || errors === null) return [];
  if ('message' in errors && typeof errors.message === 'string') {
    return element.elements.namedItem(path.join('.')) ? [] : [errors.message];
  }
  return Object.entries(errors).flatMap(([name, inner]) =>
    homelessMessages(inner, element, [...path, name]),
  );
}

function useFormParts<Input extends FieldValues, Output>(
  props: FormProps<Input, Output>,
  onDone?: () => void,
) {
  const { form, submitLabel = 'Speichern', pendingLabel = 'Wird gespeichert...' } = props;
  const id = useId();
  const formRef = useRef<HTMLFormElement>(null);
  const running = useRef<Promise<void>>(undefined);
  const failureRef = useRef<HTMLDivElement>(null);
  const [pending, setPending] = useState(false);
  const [failure, setFailure] = useState('');

  const noteSending = useFormGuard(props, {
    element: () => formRef.current,
    settle() {
      if (props.savesItself) formRef.current?.requestSubmit();
      // A dialog's save may be a long upload, or be waiting for an answer itself.
      return onDone ? undefined : running.current;
    },
  });

  useEffect(() => {
    failureRef.current?.scrollIntoView({ block: 'nearest' });
  }, [failure]);

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    // React passes the event on to a form that holds this one's dialog.
    event.stopPropagation();
    if (running.current) return;
    setFailure('');
    const element = event.currentTarget;
    const send = async (values: Output) => {
      setPending(true);
      const noteSaved = noteSending();
      if ((await props.onSubmit(values)) === false) return;
      noteSaved();
      onDone?.();
    };
    running.current = form
      .handleSubmit(send, (errors) =>
        setFailure(props.invalidMessage ?? homelessMessages(errors, element, []).join(' ')),
      )()
      .catch((error: unknown) => setFailure(describeError(props.errorPrefix, error)))
      .finally(() => {
        running.current = undefined;
        setPending(false);
      });
  }

  const button = (
    <Button
      type="submit"
      form={id}
      variant={props.danger ? 'danger' : 'primary'}
      pending={pending}
      disabled={props.submitDisabled}
    >
      {pending ? pendingLabel : submitLabel}
    </Button>
  );
  const renderForm = (buttons?: ReactNode) => (
    <FormProvider {...form}>
      <form ref={formRef} id={id} noValidate onSubmit={submit}>
        <Stack>
          {props.children}
          {failure && (
            <div ref={failureRef}>
              <Notice tone="danger">{failure}</Notice>
            </div>
          )}
          {buttons}
        </Stack>
      </form>
    </FormProvider>
  );
  return { pending, button, renderForm };
}

interface PageFormProps<Input extends FieldValues, Output> extends FormProps<Input, Output> {
  /** Every question must be seen first, so a phone does not show the button ahead of them. */
  buttonLast?: boolean;
}

/** A form within a page. */
export function Form<Input extends FieldValues, Output>(props: PageFormProps<Input, Output>) {
  const { button, renderForm } = useFormParts(props);
  return renderForm(
    <div className={props.buttonLast ? undefined : styles.buttons}>
      <Row>
        {button}
        {props.actions}
      </Row>
    </div>,
  );
}

type FormDialogProps<Input extends FieldValues, Output> = FormProps<Input, Output> &
  Pick<DialogProps, 'title' | 'size'> & { onClose: () => void };

/** Closes itself after a successful submit. Only "Abbrechen" discards input without a question. */
export function FormDialog<Input extends FieldValues, Output>(
  props: FormDialogProps<Input, Output>,
) {
  const { title, size, onClose, actions } = props;
  const { pending, button, renderForm } = useFormParts(props, onClose);

  return (
    <Dialog
      title={title}
      size={size}
      busy={pending}
      onClose={onClose}
      footer={
        <>
          {actions}
          <Button disabled={pending} onClick={onClose}>
            Abbrechen
          </Button>
          {button}
        </>
      }
    >
      {renderForm()}
    </Dialog>
  );
}
