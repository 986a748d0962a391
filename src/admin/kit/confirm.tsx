import { createContext, useCallback, useContext, useState, type ReactNode } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';

export interface Question {
  title: string;
  message?: ReactNode;
  confirmLabel?: string;
  cancelLabel?: string;
  /** The action destroys something. */
  danger?: boolean;
}

type Confirm = (question: Question) => Promise<boolean>;

const ConfirmContext = createContext<Confirm | undefined>(undefined);

export function ConfirmProvider({ children }: { children: ReactNode }) {
  const [open, setOpen] = useState<Question & { resolve: (agreed: boolean) => void }>();
  const confirm = useCallback<Confirm>(
    (question) => new Promise((resolve) => setOpen({ ...question, resolve })),
    [],
  );
  const answer = (agreed: boolean) => () => {
    setOpen(undefined);
    open?.resolve(agreed);
  };
  return (
    <ConfirmContext value={confirm}>
      {children}
      {open && (
        <Dialog
          title={open.title}
          size="small"
          onClose={answer(false)}
          footer={
            <>
              <Button data-autofocus onClick={answer(false)}>
                {open.cancelLabel ?? 'Abbrechen'}
              </Button>
              <Button variant={open.danger ? 'danger' : 'primary'} onClick={answer(true)}>
                {open.confirmLabel ?? (open.danger ? 'Löschen' : 'Bestätigen')}
              </Button>
            </>
          }
        >
          {typeof open.message === 'string' ? <p>{open.message}</p> : open.message}
        </Dialog>
      )}
    </ConfirmContext>
  );
}

export function useConfirm(): Confirm {
  const confirm = useContext(ConfirmContext);
  if (!confirm) throw new Error('useConfirm needs a ConfirmProvider.');
  return confirm;
}
