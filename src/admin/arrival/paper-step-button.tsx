import type { InputOf } from '#api/client';
import { useNotePaperStep } from '#api/arrival/check-in';
import { Button, useAction } from '#kit';

const LABELS = {
  SIGNED: 'Ist unterschrieben',
  NOT_SIGNED: 'Doch nicht unterschrieben',
  DESTROYED: 'Ist vernichtet',
};

const SURELY_DESTROYED = {
  title: 'Meldeschein vernichtet?',
  message: 'Die Erinnerung kommt dann nicht wieder.',
  confirmLabel: 'Ja, vernichtet',
};

export function PaperStepButton(input: InputOf<'notePaperStep'>) {
  const note = useNotePaperStep();
  const { run, pending } = useAction();
  const errorPrefix = 'Fehler beim Vermerken des Meldescheins';
  const confirm = input.step === 'DESTROYED' ? SURELY_DESTROYED : undefined;
  return (
    <Button
      small
      variant={input.step === 'NOT_SIGNED' ? 'quiet' : 'secondary'}
      pending={pending}
      onClick={() => run(() => note.mutateAsync(input), { errorPrefix, confirm })}
    >
      {LABELS[input.step]}
    </Button>
  );
}
