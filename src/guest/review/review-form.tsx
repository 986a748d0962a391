import { zodResolver } from '@hookform/resolvers/zod';
import { Controller, useForm } from 'react-hook-form';
import { germanMessage } from '#domain/input/german-message';
import { reviewInput } from '#domain/reviews/review-input';
import type { OwnReview } from '#domain/reviews/review-values';
import { useSaveGuestReview } from '#api/guest/guest-review';
import { Button, ButtonRow } from '#ui/button';
import { Choice, TextArea, TextField } from '#ui/fields';
import { Notice } from '#ui/notice';
import { useUnsavedInput } from '#ui/unsaved-input';
import { Small } from '../parts/card';
import { RatingField } from './rating-field';
import styles from './review-form.module.css';

interface ReviewFormProps {
  token: string;
  review?: OwnReview | null;
  onSaved: () => void;
  onCancel: () => void;
}

export function ReviewForm({ token, review, onSaved, onCancel }: ReviewFormProps) {
  const save = useSaveGuestReview(token);
  const { register, control, handleSubmit, formState } = useForm({
    resolver: zodResolver(reviewInput, { error: germanMessage }),
    defaultValues: review ?? { text: '', name: '', mayPublish: false },
  });
  const { errors, dirtyFields } = formState;
  useUnsavedInput(Object.keys(dirtyFields).length > 0);
  const submit = handleSubmit((values) => save.mutate(values, { onSuccess: onSaved }));

  return (
    <form className={styles.form} noValidate onSubmit={(event) => void submit(event)}>
      <Controller
        name="rating"
        control={control}
        render={({ field }) => <RatingField {...field} error={errors.rating?.message} />}
      />
      <TextArea label="Ihre Bewertung" error={errors.text?.message} {...register('text')} />
      <TextField
        label="Name unter der Bewertung"
        placeholder="etwa Vorname oder Initialen"
        autoComplete="off"
        error={errors.name?.message}
        {...register('name')}
      />
      <Choice
        type="checkbox"
        label="Meine Bewertung darf mit diesem Namen und dem Reisemonat auf der Website der Lüttje Koje erscheinen."
        {...register('mayPublish')}
      />
      <Small>
        Ohne Häkchen lesen nur wir sie. Sie können sie jederzeit zurückziehen: hier oder mit einer
        kurzen Nachricht an uns. Mehr dazu steht im <a href="/datenschutz">Datenschutzhinweis</a>.
      </Small>
      {review?.isPublished && (
        <Small>Nach einer Änderung erscheint sie erst wieder, wenn wir sie gelesen haben.</Small>
      )}
      {save.error && (
        <Notice tone="danger">
          Wir konnten das Speichern nicht bestätigen. {save.error.message}
        </Notice>
      )}
      <ButtonRow>
        <Button type="submit" pending={save.isPending}>
          {review ? 'Änderung speichern' : 'Bewertung senden'}
        </Button>
        {review && (
          <Button variant="quiet" onClick={onCancel}>
            Abbrechen
          </Button>
        )}
      </ButtonRow>
    </form>
  );
}
