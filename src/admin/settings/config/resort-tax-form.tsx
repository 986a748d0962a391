import { Plus, Trash2 } from 'lucide-react';
import { useFieldArray } from 'react-hook-form';
import { formatDay } from '#domain/days/format-day';
import { formatEuros } from '#domain/money/cents';
import { formatDayOfYear } from '#domain/settings/day-of-year';
import { RESORT_TAX } from '#domain/settings/public-definitions';
import {
  AmountField,
  Button,
  Columns,
  DayField,
  NumberField,
  Row,
  SettingForm,
  Stack,
  TextField,
  useFieldWording,
} from '#kit';

type Change = Partial<{ from: string | null; highRate: number | null; lowRate: number | null }>;

const changeText = ({ from, highRate, lowRate }: Change) =>
  `Ab ${from ? formatDay(from) : '?'}: ${formatEuros(highRate ?? 0)} und ${formatEuros(lowRate ?? 0)}`;

function NewRates() {
  const { fields, append, remove } = useFieldArray({ name: 'changes' });
  useFieldWording<Change[] | null>('changes', 'Neue Sätze', (changes) =>
    (changes ?? []).map(changeText).join('\n'),
  );
  return (
    <>
      {fields.map(({ id }, index) => (
        <div key={id} role="group" aria-label={`Neue Sätze ${index + 1}`}>
          <Stack>
            <Columns>
              <DayField
                name={`changes.${index}.from`}
                label="Neue Sätze ab"
                hint="Die erste Nacht, für die sie gelten."
              />
              <AmountField name={`changes.${index}.highRate`} label="Dann in der Hauptsaison" />
              <AmountField name={`changes.${index}.lowRate`} label="Dann in der übrigen Zeit" />
            </Columns>
            <Row>
              <Button small variant="quiet" icon={Trash2} onClick={() => remove(index)}>
                Diese Sätze entfernen
              </Button>
            </Row>
          </Stack>
        </div>
      ))}
      <Row>
        <Button
          small
          icon={Plus}
          onClick={() => append({ from: null, highRate: null, lowRate: null })}
        >
          Neue Sätze ab einem Datum
        </Button>
      </Row>
    </>
  );
}

export function ResortTaxForm() {
  return (
    <SettingForm
      setting={RESORT_TAX}
      title="Gästebeitrag"
      intro="Pro Person und Nacht. Ändert die Gemeinde die Sätze, lassen Sie die bisherigen stehen und tragen die neuen mit ihrem Datum ein."
      show={(tax) => ({
        ...tax,
        highFrom: formatDayOfYear(tax.highFrom),
        highUntil: formatDayOfYear(tax.highUntil),
        changes: tax.changes ?? [],
      })}
    >
      <Columns>
        <AmountField name="highRate" label="Satz in der Hauptsaison" />
        <AmountField name="lowRate" label="Satz in der übrigen Zeit" />
        <NumberField name="fromAge" label="Beitragspflichtig ab" unit="Jahren" />
      </Columns>
      <Columns>
        <TextField name="highFrom" label="Hauptsaison vom" placeholder="TT.MM." />
        <TextField name="highUntil" label="Hauptsaison bis" placeholder="TT.MM." />
      </Columns>
      <NewRates />
    </SettingForm>
  );
}
