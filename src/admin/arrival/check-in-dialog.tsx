import { Plus, Trash2 } from 'lucide-react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { answersOf, NATIONALITY_LABELS } from '#domain/arrival/check-in';
import { BLANK_FORM, checkInSchema, type TypedCheckIn } from '#domain/arrival/check-in-input';
import {
  REGISTRATION_LABELS,
  WHO_REGISTERS,
  type RegistrationForm,
} from '#domain/arrival/registration';
import { formatDay } from '#domain/days/format-day';
import { LIMITS } from '#domain/limits';
import { fetchCheckIn, useSaveCheckIn, type BookingCheckIn } from '#api/arrival/check-in';
import {
  Button,
  CheckboxField,
  Columns,
  currentDay,
  FormDialog,
  Muted,
  NumberField,
  optionsOf,
  Panel,
  Row,
  SelectField,
  TextAreaField,
  TextField,
  TimeField,
  useEditForm,
  useFieldWording,
  useSession,
} from '#kit';

function RegistrationFields() {
  const { fields, append, remove } = useFieldArray<TypedCheckIn, 'forms'>({ name: 'forms' });
  useFieldWording('forms', 'Meldescheine');
  const field = (index: number, name: keyof RegistrationForm) => ({
    name: `forms.${index}.${name}`,
    label: REGISTRATION_LABELS[name],
  });
  return (
    <>
      <Muted>{WHO_REGISTERS} Was hier fehlt, trägt der Gast auf dem Papier ein.</Muted>
      {fields.map(({ id }, index) => (
        <Panel key={id} level={3} title={`Meldeschein ${index + 1}`}>
          <Columns>
            <TextField {...field(index, 'lastName')} required />
            <TextField {...field(index, 'firstNames')} required />
            <TextField {...field(index, 'birthDate')} placeholder="TT.MM.JJJJ" />
            <TextField {...field(index, 'nationalities')} required />
            <TextField {...field(index, 'address')} />
            <TextField {...field(index, 'passportNumber')} />
            <NumberField {...field(index, 'foreignCompanions')} />
            <TextField {...field(index, 'companionNationalities')} />
          </Columns>
          <Row>
            <Button small variant="quiet" icon={Trash2} onClick={() => remove(index)}>
              Meldeschein entfernen
            </Button>
          </Row>
        </Panel>
      ))}
      {fields.length < LIMITS.bookingGuests && (
        <Row>
          <Button small icon={Plus} onClick={() => append(BLANK_FORM)}>
            Meldeschein ausfüllen
          </Button>
        </Row>
      )}
    </>
  );
}

const valuesOf = (checkIn: BookingCheckIn) => ({
  ...answersOf(checkIn),
  forms: checkIn.forms?.map((form) => ({
    ...form,
    birthDate: form.birthDate && formatDay(form.birthDate),
  })),
});

interface CheckInDialogProps {
  checkIn: BookingCheckIn;
  onClose: () => void;
}

export function CheckInDialog({ checkIn, onClose }: CheckInDialogProps) {
  const { isAdmin } = useSession();
  const write = useSaveCheckIn();
  const { form, save } = useEditForm(checkInSchema(currentDay()), {
    record: checkIn,
    valuesOf,
    load: fetchCheckIn,
  });
  const nationality = useWatch({ control: form.control, name: 'nationality' });
  return (
    <FormDialog
      title="Check-in des Gastes"
      form={form}
      errorPrefix="Fehler beim Speichern des Check-ins"
      onClose={onClose}
      onSubmit={(values) =>
        save(values, ({ version }, merged) =>
          write.mutateAsync({ ...merged, id: checkIn.id, version }),
        )
      }
    >
      <Muted>
        Was hier steht, sieht der Gast auf seiner Gästeseite, vom Meldeschein nur den Namen.
      </Muted>
      <Columns>
        <TimeField name="arrivalTime" label="Ankunft gegen" />
        <TextField name="companions" label="Mitreisende" />
      </Columns>
      <Columns>
        <CheckboxField name="wantsTravelCot" label="Reisebett" />
        <CheckboxField name="wantsHighChair" label="Hochstuhl" />
      </Columns>
      <TextAreaField name="message" label="Nachricht" rows={3} />
      <SelectField
        name="nationality"
        label="Staatsangehörigkeit"
        emptyLabel="Noch nicht bekannt"
        options={optionsOf(NATIONALITY_LABELS)}
      />
      {nationality === 'FOREIGN' && isAdmin && <RegistrationFields />}
    </FormDialog>
  );
}
