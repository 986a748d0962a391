import { Trash2 } from 'lucide-react';
import { blackoutSchema } from '#domain/bookings/blackout-input';
import { BLACKOUT_REASON_LABELS } from '#domain/bookings/booking-values';
import type { Day } from '#domain/days/day';
import {
  fetchBlackout,
  useCreateBlackout,
  useUpdateBlackout,
  type Blackout,
} from '#api/bookings/blackouts';
import { alerts } from '#ui/alerts';
import {
  Button,
  CheckboxField,
  Columns,
  currentDay,
  DayField,
  FormDialog,
  optionsOf,
  SelectField,
  TextAreaField,
  useEditForm,
  useSession,
} from '#kit';
import { useOverlapQuestion } from './use-overlap-question';
import { useRemoveBlackout } from './use-remove-blackout';

interface BlackoutDialogProps {
  /** The one to edit. */
  blackout?: Blackout;
  /** Where a new one starts. */
  firstDay?: Day;
  onClose: () => void;
}

const valuesOf = (blackout: Partial<Blackout>) => ({
  startDate: blackout.startDate,
  endDate: blackout.endDate,
  reason: blackout.reason ?? 'MAINTENANCE',
  description: blackout.description ?? '',
  allowDepartureOnStart: blackout.allowDepartureOnStart ?? false,
  allowArrivalOnEnd: blackout.allowArrivalOnEnd ?? false,
});

export function BlackoutDialog({ blackout, firstDay, onClose }: BlackoutDialogProps) {
  const { isAdmin } = useSession();
  const create = useCreateBlackout();
  const update = useUpdateBlackout();
  const remove = useRemoveBlackout(onClose);
  const acceptsOverlaps = useOverlapQuestion();
  const { form, before, save } = useEditForm(blackoutSchema(currentDay()), {
    record: blackout,
    valuesOf,
    blank: valuesOf({ startDate: firstDay, endDate: firstDay }),
    load: fetchBlackout,
  });

  return (
    <FormDialog
      title={blackout ? 'Sperrtage bearbeiten' : 'Neue Sperrtage'}
      errorPrefix="Fehler beim Speichern des Sperrtages"
      {...{ form, onClose }}
      actions={
        blackout &&
        isAdmin && (
          <Button variant="quiet" icon={Trash2} onClick={() => remove(blackout)}>
            Löschen
          </Button>
        )
      }
      onSubmit={async (values) => {
        if (!(await acceptsOverlaps(values, before))) return false;
        await save(values, ({ id, ...input }) =>
          id ? update.mutateAsync({ ...input, id }) : create.mutateAsync({ ...values, ...input }),
        );
        alerts.success('Sperrtage gespeichert');
        return true;
      }}
    >
      <Columns>
        <DayField name="startDate" label="Startdatum" required />
        <DayField name="endDate" label="Enddatum" required />
      </Columns>
      <SelectField
        name="reason"
        label="Grund"
        required
        options={optionsOf(BLACKOUT_REASON_LABELS)}
      />
      <TextAreaField
        name="description"
        label="Beschreibung"
        hint="Gäste sehen nur „belegt“."
        rows={2}
      />
      <CheckboxField name="allowDepartureOnStart" label="Abreise am ersten Tag erlauben" />
      <CheckboxField name="allowArrivalOnEnd" label="Anreise am letzten Tag erlauben" />
    </FormDialog>
  );
}
