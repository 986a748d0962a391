import { useFieldArray, useFormContext, useFormState } from 'react-hook-form';
import { BLANK_FORM, type TypedCheckIn } from '#domain/arrival/check-in-input';
import {
  REGISTRATION_LABELS,
  WHO_REGISTERS,
  type RegistrationForm,
} from '#domain/arrival/registration';
import { Button } from '#ui/button';
import { SelectField, TextField } from '#ui/fields';
import { Small } from '../parts/card';
import styles from './arrival.module.css';

function PersonFields({ index, guests }: { index: number; guests: number }) {
  const { register } = useFormContext<TypedCheckIn>();
  const errors = useFormState<TypedCheckIn>().errors.forms?.[index];
  const field = (name: keyof RegistrationForm, setValueAs?: (typed: string) => number) => ({
    ...register(`forms.${index}.${name}`, { setValueAs }),
    label: REGISTRATION_LABELS[name],
    error: errors?.[name]?.message,
  });
  return (
    <>
      <TextField required autoComplete="family-name" {...field('lastName')} />
      <TextField required autoComplete="given-name" {...field('firstNames')} />
      <TextField placeholder="TT.MM.JJJJ" autoComplete="off" {...field('birthDate')} />
      <TextField required autoComplete="off" {...field('nationalities')} />
      <TextField placeholder="Straße, Ort, Land" autoComplete="off" {...field('address')} />
      <TextField autoComplete="off" spellCheck={false} {...field('passportNumber')} />
      {guests > 1 && (
        <>
          <SelectField {...field('foreignCompanions', Number)}>
            {Array.from({ length: guests }, (_, count) => (
              <option key={count}>{count}</option>
            ))}
          </SelectField>
          <TextField autoComplete="off" {...field('companionNationalities')} />
        </>
      )}
    </>
  );
}

interface RegistrationFieldsProps {
  /** Whose forms are stored. New ones replace them. */
  registered: string[];
  guests: number;
}

export function RegistrationFields({ registered, guests }: RegistrationFieldsProps) {
  const { fields, append, remove } = useFieldArray<TypedCheckIn, 'forms'>({ name: 'forms' });
  const add = () => append(BLANK_FORM);
  if (fields.length === 0 && registered.length > 0) {
    return (
      <>
        <p>
          Die Angaben für den Meldeschein haben wir von {registered.join(' und ')}. Zu Ihrem Schutz
          zeigen wir sie hier nicht noch einmal.
        </p>
        <Button variant="secondary" onClick={add}>
          Für alle neu eingeben
        </Button>
      </>
    );
  }
  return (
    <>
      <Small>
        Das Gesetz verlangt dann einen Meldeschein. Wir drucken ihn aus, Sie unterschreiben bei der
        Ankunft und ergänzen dort, was Sie hier offenlassen. {WHO_REGISTERS}
      </Small>
      {fields.map(({ id }, index) => (
        <fieldset key={id} className={styles.person}>
          <legend>Meldeschein {fields.length > 1 && index + 1}</legend>
          <PersonFields {...{ index, guests }} />
          <Button variant="quiet" onClick={() => remove(index)}>
            Diesen Meldeschein weglassen
          </Button>
        </fieldset>
      ))}
      {fields.length < guests && (
        <Button variant="secondary" onClick={add}>
          Meldeschein hinzufügen
        </Button>
      )}
    </>
  );
}
