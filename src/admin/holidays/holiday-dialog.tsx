import type { HolidayRegion } from '#domain/holidays/regions';
import { correctionInput, type HolidayCorrection } from '#domain/holidays/school-holidays';
import { formatDayRange } from '#domain/tariffs/coverage';
import { useCorrectHoliday } from '#api/holidays/holiday-regions';
import {
  CheckboxField,
  Columns,
  DayField,
  FormDialog,
  Muted,
  TextField,
  useRequestId,
  useZodForm,
} from '#kit';

export const HOLIDAYS_FAILED = 'Fehler beim Speichern der Ferien';

interface HolidayDialogProps {
  region: HolidayRegion;
  holiday?: HolidayCorrection;
  onClose: () => void;
}

export function HolidayDialog({ region, holiday, onClose }: HolidayDialogProps) {
  const correct = useCorrectHoliday();
  const newId = useRequestId();
  const { id = newId, name = '', from, to, isHidden, original } = holiday ?? {};
  const form = useZodForm(correctionInput, { region, id, name, from, to, isHidden });
  return (
    <FormDialog
      title={holiday ? 'Ferien korrigieren' : 'Ferien ergänzen'}
      {...{ form, onClose }}
      errorPrefix={HOLIDAYS_FAILED}
      onSubmit={(values) => correct.mutateAsync(values)}
    >
      <TextField name="name" label="Name" required />
      <Columns>
        <DayField name="from" label="Erster Ferientag" required />
        <DayField name="to" label="Letzter Ferientag" required />
      </Columns>
      {holiday && <CheckboxField name="isHidden" label="In den Kalendern ausblenden" />}
      <Muted>
        {original && `Die Quelle nannte ${formatDayRange(original)}. `}Ihre Angabe bleibt, auch wenn
        die Ferien neu abgerufen werden.
      </Muted>
    </FormDialog>
  );
}
