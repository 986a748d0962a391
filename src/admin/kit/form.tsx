import { useEffect, useId, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { FormProvider, type FieldValues } from 'react-hook-form';
import { Button } from './button';
import { useConfirm } from './confirm';
import { describeError } from './describe-error';
import { Dialog, type DialogProps } from './dialog';
import { Row, Stack } from './layout';
import { Notice } from './notice';
import type { ZodForm } from './use-zod-form';

interface FormProps<Input extends FieldValues, Output> {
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
  const running = useRef(false);
  const failureRef = useRef<HTMLDivElement>(null);
  const [pending, setPending] = useState(false);
  const [failure, setFailure] = useState('');

  useEffect(() => {
    failureRef.current?.scrollIntoView({ block: 'nearest' });
  }, [failure]);

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    // React passes the event on to a form that holds this one's dialog.
    event.stopPropagation();
    if (running.current) return;
    running.current = true;
    setFailure('');
    const element = event.currentTarget;
    const send = async (values: Output) => {
      setPending(true);
      if ((await props.onSubmit(values)) !== false) onDone?.();
    };
    void form
      .handleSubmit(send, (errors) =>
        setFailure(props.invalidMessage ?? homelessMessages(errors, element, []).join(' ')),
      )()
      .catch((error: unknown) => setFailure(describeError(props.errorPrefix, error)))
      .finally(() => {
        running.current = false;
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
      <form id={id} noValidate onSubmit={submit}>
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

/** A form within a page. */
export function Form<Input extends FieldValues, Output>(props: FormProps<Input, Output>) {
  const { button, renderForm } = useFormParts(props);
  return renderForm(
    <Row>
      {button}
      {props.actions}
    </Row>,
  );
}

type FormDialogProps<Input extends FieldValues, Output> = FormProps<Input, Output> &
  Pick<DialogProps, 'title' | 'size'> & { onClose: () => void };

/** Closes itself after a successful submit. */
export function FormDialog<Input extends FieldValues, Output>(
  props: FormDialogProps<Input, Output>,
) {
  const { title, size, onClose, actions, form } = props;
  const { pending, button, renderForm } = useFormParts(props, onClose);
  const confirm = useConfirm();
  const { isDirty } = form.formState;

  // Escape and the back gesture are easily hit by mistake; "Abbrechen" is meant.
  async function dismiss() {
    if (pending) return;
    const question = {
      title: 'Eingaben verwerfen?',
      message: 'Was Sie hier eingegeben haben, ist noch nicht gespeichert.',
      confirmLabel: 'Verwerfen',
      cancelLabel: 'Weiter bearbeiten',
    };
    if (!isDirty || (await confirm(question))) onClose();
  }

  return (
    <Dialog
      title={title}
      size={size}
      onClose={() => void dismiss()}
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
