import { useCallback } from 'react';
import { mayLeave, unsavedInputs } from '#ui/unsaved-input';
import { useConfirm } from './use-confirm';

const DISCARD = {
  title: 'Eingaben verwerfen?',
  message: 'Was Sie hier eingegeben haben, ist noch nicht gespeichert.',
  confirmLabel: 'Verwerfen',
  cancelLabel: 'Weiter bearbeiten',
};

export function useDiscardQuestion(): () => Promise<boolean> {
  const confirm = useConfirm();
  return useCallback(() => confirm(DISCARD), [confirm]);
}

/** Runs what takes the page off the screen, or the part `within`, once no input is at stake. */
export function useLeave() {
  const ask = useDiscardQuestion();
  return (go: () => void, within?: Element | null): void => {
    if (unsavedInputs(within).length === 0) go();
    else void mayLeave(ask, within).then((may) => may && go());
  };
}
