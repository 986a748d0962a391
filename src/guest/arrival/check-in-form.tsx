import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { answersOf, NATIONALITY_LABELS } from '#domain/arrival/check-in';
import { BLANK_FORM, guestCheckInSchema } from '#domain/arrival/check-in-input';
import { germanMessage } from '#domain/input/german-message';
import { keysOf } from '#domain/keys-of';
import type { GuestCheckIn, GuestPage } from '#domain/offers/guest-page';
import { hasCode } from '#api/api-error';
import { useSaveGuestCheckIn } from '#api/guest/guest-page';
import { Button, ButtonRow } from '#ui/button';
import { Choice, ChoiceGroup, TextArea, TextField } from '#ui/fields';
import { Notice } from '#ui/notice';
import { useUnsavedInput } from '#ui/unsaved-input';
import { Small } from '../parts/card';
import styles from './arrival.module.css';
import { RegistrationFields } from './registration-fields';

interface CheckInFormProps {
  token: string;
  page: GuestPage;
  checkIn: GuestCheckIn;
  onSaved: () => void;
  onCancel: () => void;
}

const CHANGED_ELSEWHERE =
  'Ihr Check-in wurde inzwischen an anderer Stelle geändert. Senden Sie noch einmal, dann gelten die Angaben von hier.';

export function CheckInForm({ token, page, checkIn, onSaved, onCancel }: CheckInFormProps) {
  const save = useSaveGuestCheckIn(token);
  const [basedOn, setBasedOn] = useState<number | null>(checkIn.version);
  const form = useForm({
    resolver: zodResolver(guestCheckInSchema(page.today), { error: germanMessage }),
    defaultValues: {
      ...answersOf(checkIn),
      forms: checkIn.registered.length > 0 || checkIn.signedOn ? [] : [BLANK_FORM],
    },
  });
  const { register, control, formState } = form;
  const { errors, dirtyFields } = formState;
  const nationality = useWatch({ control, name: 'nationality' });
  useUnsavedInput(Object.keys(dirtyFields).length > 0);
  const submit = form.handleSubmit(({ forms, ...answers }) =>
    save.mutate(
      { ...answers, forms: forms?.length ? forms : null, version: basedOn },
      { onSuccess: onSaved, onError: (error) => hasCode(error, 'STALE') && setBasedOn(null) },
    ),
  );

  return (
    <FormProvider {...form}>
      <form className={styles.form} noValidate onSubmit={(event) => void submit(event)}>
        <TextField
          type="time"
          label={`Ankunft gegen (ab ${page.checkinTime} Uhr)`}
          error={errors.arrivalTime?.message}
          {...register('arrivalTime')}
        />
        {page.numberOfGuests > 1 && (
          <TextField
            label="Wer reist mit?"
            autoComplete="off"
            error={errors.companions?.message}
            {...register('companions')}
          />
        )}
        <ChoiceGroup legend="Sollen wir etwas bereitstellen?">
          <Choice type="checkbox" label="Reisebett" {...register('wantsTravelCot')} />
          <Choice type="checkbox" label="Hochstuhl" {...register('wantsHighChair')} />
        </ChoiceGroup>
        <TextArea
          label="Was sollten wir noch wissen?"
          rows={3}
          error={errors.message?.message}
          {...register('message')}
        />
        {!checkIn.signedOn && (
          <ChoiceGroup legend="Staatsangehörigkeit">
            {keysOf(NATIONALITY_LABELS).map((value) => (
              <Choice
                key={value}
                type="radio"
                value={value}
                label={NATIONALITY_LABELS[value]}
                {...register('nationality')}
              />
            ))}
          </ChoiceGroup>
        )}
        {errors.nationality && <Notice tone="danger">{errors.nationality.message}</Notice>}
        {nationality === 'FOREIGN' && !checkIn.signedOn && (
          <RegistrationFields registered={checkIn.registered} guests={page.numberOfGuests} />
        )}
        <Small>
          Was mit Ihren Angaben geschieht, steht im{' '}
          <a href="/datenschutz" target="_blank" rel="noreferrer">
            Datenschutzhinweis
          </a>
          .
        </Small>
        {save.error && (
          <Notice tone="danger">
            {hasCode(save.error, 'STALE')
              ? CHANGED_ELSEWHERE
              : `Wir konnten das Speichern nicht bestätigen. ${save.error.message}`}
          </Notice>
        )}
        <ButtonRow>
          <Button type="submit" pending={save.isPending}>
            Check-in senden
          </Button>
          <Button variant="quiet" onClick={onCancel}>
            Abbrechen
          </Button>
        </ButtonRow>
      </form>
    </FormProvider>
  );
}
