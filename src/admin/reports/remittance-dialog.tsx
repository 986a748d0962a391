import type { Day } from '#domain/days/day';
import { toEuros, type Cents } from '#domain/money/cents';
import {
  REMITTANCES,
  remittanceSchema,
  type Quarter,
  type Remittance,
} from '#domain/reports/remittances';
import { fetchSetting, useSaveSetting } from '#api/settings/setting';
import { alerts } from '#ui/alerts';
import { AmountField, Button, Columns, DayField, FormDialog, useAction, useEditForm } from '#kit';

type Stored = Awaited<ReturnType<typeof fetchRemittances>>;
const fetchRemittances = () => fetchSetting(REMITTANCES);

const FAILED = 'Fehler beim Speichern der Abführung';

interface RemittanceDialogProps {
  quarter: Quarter;
  cents: Cents;
  stored: Stored;
  today: Day;
  onClose: () => void;
}

export function RemittanceDialog({
  quarter,
  cents,
  stored,
  today,
  onClose,
}: RemittanceDialogProps) {
  const write = useSaveSetting(REMITTANCES);
  const { run, pending } = useAction();
  const schema = remittanceSchema.refine(({ paidOn }) => paidOn <= today, {
    path: ['paidOn'],
    error: 'Das Datum darf nicht in der Zukunft liegen.',
  });
  const { form, save } = useEditForm(schema, {
    record: stored,
    valuesOf: ({ value }) =>
      value.quarters[quarter.key] ?? { paidOn: today, amount: toEuros(cents) },
    load: fetchRemittances,
  });
  const store = (remittance: Remittance | null, version?: number) =>
    write.mutateAsync({ value: { quarters: { [quarter.key]: remittance } }, version });
  const remove = () =>
    run(() => store(null).then(onClose), { errorPrefix: FAILED, success: 'Eintrag entfernt' });
  return (
    <FormDialog
      title={`Gästebeitrag für das ${quarter.name}`}
      errorPrefix={FAILED}
      {...{ form, onClose }}
      actions={
        stored.value.quarters[quarter.key] && (
          <Button variant="quiet" pending={pending} onClick={remove}>
            Eintrag entfernen
          </Button>
        )
      }
      onSubmit={async (values) => {
        await save(values, ({ version }, merged) => store(merged, version));
        alerts.success('Als abgeführt eingetragen');
      }}
    >
      <Columns>
        <DayField name="paidOn" label="Abgeführt am" required />
        <AmountField name="amount" label="Betrag" required />
      </Columns>
    </FormDialog>
  );
}
