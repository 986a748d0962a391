import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { blackoutSchema } from '#domain/bookings/blackout-input';
import { BLACKOUT_REASON_LABELS } from '#domain/bookings/booking-values';
import type { Day } from '#domain/days/day';
import { ApiError, hasCode } from '#api/api-error';
import {
  fetchBlackout,
  useCreateBlackout,
  useUpdateBlackout,
  type Blackout,
} from '#api/bookings/blackouts';
import { alerts } from '#ui/alerts';
import {
  Button,
  changedFields,
  CheckboxField,
  Columns,
  currentDay,
  DayField,
  FormDialog,
  optionsOf,
  SelectField,
  TextAreaField,
  useRequestId,
  useSession,
  useZodForm,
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

const OVERTAKEN =
  'Jemand anderes hat diese Sperrtage inzwischen geändert. Ihre Eingaben sind noch da: Bitte prüfen Sie alles und speichern Sie erneut.';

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
  const [before, setBefore] = useState(blackout);
  const requestId = useRequestId();
  const create = useCreateBlackout();
  const update = useUpdateBlackout();
  const remove = useRemoveBlackout(onClose);
  const acceptsOverlaps = useOverlapQuestion();
  const form = useZodForm(
    blackoutSchema(currentDay()),
    valuesOf(blackout ?? { startDate: firstDay, endDate: firstDay }),
  );

  async function catchUp(stale: Blackout): Promise<never> {
    const current = (await fetchBlackout(stale.id)) ?? stale;
    const typed = changedFields(valuesOf(stale), form.getValues());
    form.reset({ ...valuesOf(current), ...typed }, { keepDefaultValues: true });
    setBefore(current);
    throw new ApiError('STALE', OVERTAKEN);
  }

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
        try {
          if (before)
            await update.mutateAsync({ ...values, id: before.id, version: before.version });
          else await create.mutateAsync({ ...values, requestId });
        } catch (error) {
          if (before && hasCode(error, 'STALE')) await catchUp(before);
          throw error;
        }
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
