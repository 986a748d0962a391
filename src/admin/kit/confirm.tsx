import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';
import { ConfirmContext, type Confirm, type Question } from './use-confirm';

interface OpenQuestion extends Question {
  id: string;
  answer: (agreed: boolean) => void;
}

function QuestionDialog({ question }: { question: OpenQuestion }) {
  const { title, message, confirmLabel, cancelLabel = 'Abbrechen', danger, answer } = question;

  // Back or Forward takes away the page that asked.
  useEffect(() => {
    const withdraw = () => answer(false);
    addEventListener('popstate', withdraw);
    return () => removeEventListener('popstate', withdraw);
  }, [answer]);

  return (
    <Dialog
      title={title}
      size="small"
      onClose={() => answer(false)}
      footer={
        <>
          <Button data-autofocus onClick={() => answer(false)}>
            {cancelLabel}
          </Button>
          <Button variant={danger ? 'danger' : 'primary'} onClick={() => answer(true)}>
            {confirmLabel ?? (danger ? 'Löschen' : 'Bestätigen')}
          </Button>
        </>
      }
    >
      {typeof message === 'string' ? <p>{message}</p> : message}
    </Dialog>
  );
}

/** A second question opens over the first, so that each gets its answer. */
export function ConfirmProvider({ children }: { children: ReactNode }) {
  const [open, setOpen] = useState<OpenQuestion[]>([]);
  const confirm = useCallback<Confirm>(
    (question) =>
      new Promise((resolve) => {
        const id = crypto.randomUUID();
        function answer(agreed: boolean) {
          setOpen((all) => all.filter((other) => other.id !== id));
          resolve(agreed);
        }
        setOpen((all) => [...all, { ...question, id, answer }]);
      }),
    [],
  );
  return (
    <ConfirmContext value={confirm}>
      {children}
      {open.map((question) => (
        <QuestionDialog key={question.id} question={question} />
      ))}
    </ConfirmContext>
  );
}
