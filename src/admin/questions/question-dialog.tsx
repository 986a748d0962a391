import { questionInput } from '#domain/questions/question-input';
import { fetchQuestion, useSaveQuestion, type Question } from '#api/questions/questions';
import { FormDialog, TextAreaField, TextField, useEditForm } from '#kit';

interface QuestionDialogProps {
  question?: Question;
  onClose: () => void;
}

export function QuestionDialog({ question, onClose }: QuestionDialogProps) {
  const write = useSaveQuestion();
  const { form, save } = useEditForm(questionInput, {
    record: question,
    valuesOf: (stored) => stored,
    load: fetchQuestion,
  });
  return (
    <FormDialog
      title={question ? 'Frage bearbeiten' : 'Neue Frage'}
      {...{ form, onClose }}
      errorPrefix="Fehler beim Speichern der Frage"
      onSubmit={(values) => save(values, (input) => write.mutateAsync(input))}
    >
      <TextField name="question" label="Frage" required />
      <TextAreaField
        name="answer"
        label="Antwort"
        rows={7}
        required
        hint="Preise und Uhrzeiten, die Sie hier nennen, ändern sich nicht mit Ihren Einstellungen."
      />
    </FormDialog>
  );
}
