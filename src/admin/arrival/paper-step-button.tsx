import type { InputOf } from '#api/client';
import { useNotePaperStep } from '#api/arrival/check-in';
import { Button, useAction } from '#kit';

const LABELS = {
  SIGNED: 'Ist unterschrieben',
  NOT_SIGNED: 'Doch nicht unterschrieben',
  DESTROYED: 'Ist vernichtet',
};

export function PaperStepButton(input: InputOf<'notePaperStep'>) {
  const note = useNotePaperStep();
  const { run, pending } = useAction();
  const errorPrefix = 'Fehler beim Vermerken des Meldescheins';
  return (
    <Button
      small
      variant={input.step === 'NOT_SIGNED' ? 'quiet' : 'secondary'}
      pending={pending}
      onClick={() => run(() => note.mutateAsync(input), { errorPrefix })}
    >
      {LABELS[input.step]}
    </Button>
  );
}
