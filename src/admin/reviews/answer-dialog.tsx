import { answerInput } from '#domain/reviews/review-input';
import { fetchReview, useModerateReview, type Review } from '#api/reviews/reviews';
import { ReviewQuote } from '#ui/review-quote';
import { CheckboxField, FormDialog, TextAreaField, useEditForm, useSession } from '#kit';

export function AnswerDialog({ review, onClose }: { review: Review; onClose: () => void }) {
  const { id, wordingId } = review;
  const { isAdmin } = useSession();
  const write = useModerateReview();
  const { form, save } = useEditForm(answerInput, {
    record: review,
    valuesOf: ({ answer }) => ({ answer, notifyGuest: false }),
    load: fetchReview,
  });
  return (
    <FormDialog
      title="Auf die Bewertung antworten"
      {...{ form, onClose }}
      errorPrefix="Fehler beim Speichern der Antwort"
      onSubmit={(values) => save(values, (input) => write.mutateAsync({ ...input, id, wordingId }))}
    >
      <ReviewQuote review={{ ...review, answer: null }} />
      <TextAreaField
        name="answer"
        label="Ihre Antwort"
        rows={5}
        hint="Der Gast liest sie auf seiner Gästeseite. Ist die Bewertung veröffentlicht, steht die Antwort darunter: Nennen Sie deshalb keine Namen oder Reisedaten."
      />
      {isAdmin && <CheckboxField name="notifyGuest" label="Dem Gast auch per E-Mail senden" />}
    </FormDialog>
  );
}
