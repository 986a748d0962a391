import { Plus, Trash2 } from 'lucide-react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { CANCELLATION } from '#domain/settings/public-definitions';
import { cancellationRows } from '#domain/texts/wording';
import {
  Button,
  Columns,
  Fact,
  Facts,
  IconButton,
  NumberField,
  Row,
  SettingForm,
  Stack,
  useFieldWording,
} from '#kit';
import styles from './cancellation-form.module.css';

function Steps() {
  const { fields, append, remove } = useFieldArray({ name: 'scale' });
  useFieldWording<{ fromDays: number; percent: number }[]>('scale', 'Stufen', (scale) =>
    scale
      .map(({ fromDays, percent }) => `Bis ${fromDays} Tage vor Anreise: ${percent} %`)
      .join('\n'),
  );
  return (
    <>
      {fields.map(({ id }, index) => (
        <div key={id} role="group" aria-label={`Stufe ${index + 1}`} className={styles.step}>
          <NumberField name={`scale.${index}.fromDays`} label="Bis … vor Anreise" unit="Tage" />
          <NumberField name={`scale.${index}.percent`} label="Gebühr" unit="%" />
          <IconButton
            icon={Trash2}
            label={`Stufe ${index + 1} entfernen`}
            onClick={() => remove(index)}
          />
        </div>
      ))}
      <Row>
        <Button small icon={Plus} onClick={() => append({ fromDays: null, percent: null })}>
          Stufe hinzufügen
        </Button>
      </Row>
    </>
  );
}

/** The scale in the words that guests will read. */
function Preview() {
  const { data } = CANCELLATION.schema.safeParse(useWatch());
  if (!data) return null;
  return (
    <Facts lines>
      {cancellationRows(data.scale).map(({ notice, fee }) => (
        <Fact key={notice} label={notice}>
          {fee}
        </Fact>
      ))}
    </Facts>
  );
}

export function CancellationForm() {
  return (
    <SettingForm
      setting={CANCELLATION}
      title="Stornierung"
      intro="Die Gebühr ist ein Anteil am Preis der Unterkunft. Die letzte Stufe reicht bis 0 Tage vor Anreise."
    >
      <Columns wide>
        <Stack>
          <Steps />
        </Stack>
        <Preview />
      </Columns>
    </SettingForm>
  );
}
