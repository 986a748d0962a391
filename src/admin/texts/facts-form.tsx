import { Plus, Trash2 } from 'lucide-react';
import { useFieldArray } from 'react-hook-form';
import { AMENITIES, INCLUDED, type Apartment } from '#domain/apartment/apartment';
import { APARTMENT_FACTS } from '#domain/site-content/apartment-setting';
import {
  Button,
  CheckboxField,
  Columns,
  NumberField,
  Row,
  SettingForm,
  Stack,
  TextAreaField,
  TextField,
  useFieldWording,
} from '#kit';
import styles from './blocks.module.css';

function Ticks({
  name,
  legend,
  labels,
}: {
  name: string;
  legend: string;
  labels: Record<string, string>;
}) {
  useFieldWording(name, legend);
  return (
    <fieldset className={styles.ticks}>
      <legend>{legend}</legend>
      <div>
        {Object.entries(labels).map(([key, label]) => (
          <CheckboxField key={key} name={`${name}.${key}`} label={label} />
        ))}
      </div>
    </fieldset>
  );
}

function Distances() {
  const { fields, append, remove } = useFieldArray({ name: 'distances' });
  useFieldWording<Apartment['distances']>('distances', 'Entfernungen', (rows) =>
    rows.map(({ place, distance }) => `${place}: ${distance}`).join('\n'),
  );
  return (
    <fieldset className={styles.ticks}>
      <legend>Entfernungen</legend>
      <Stack>
        {fields.map(({ id }, index) => (
          <div key={id} role="group" aria-label={`Entfernung ${index + 1}`}>
            <Columns>
              <TextField name={`distances.${index}.place`} label="Ziel" />
              <TextField
                name={`distances.${index}.distance`}
                label="Entfernung"
                placeholder="z. B. 800 m"
              />
              <TextField name={`distances.${index}.note`} label="Was es dort gibt" />
            </Columns>
            <Button small variant="quiet" icon={Trash2} onClick={() => remove(index)}>
              Ziel entfernen
            </Button>
          </div>
        ))}
        <Row>
          <Button small icon={Plus} onClick={() => append({ place: '', distance: '', note: '' })}>
            Ziel hinzufügen
          </Button>
        </Row>
      </Stack>
    </fieldset>
  );
}

export function FactsForm() {
  return (
    <SettingForm
      setting={APARTMENT_FACTS}
      title="Angaben zur Wohnung"
      intro="Sie stehen auf der Startseite, bei „Ferienwohnung“ und „Lage“ und gehen an Suchmaschinen. Was Sie leer lassen, erscheint nirgends."
    >
      <Columns>
        <NumberField name="squareMetres" label="Wohnfläche" unit="m²" decimal />
        <NumberField name="rooms" label="Zimmer" decimal />
        <NumberField name="bedrooms" label="Schlafzimmer" />
        <NumberField name="bathrooms" label="Bäder" />
      </Columns>
      <Columns wide>
        <TextField name="beds" label="Betten" placeholder="z. B. Doppelbett, 180 × 200 cm" />
        <TextField
          name="thirdBed"
          label="Die dritte Person schläft"
          placeholder="z. B. auf dem Schlafsofa"
        />
      </Columns>
      <Columns wide>
        <TextField name="floor" label="Etage" placeholder="z. B. Erdgeschoss" />
        <TextField
          name="stairs"
          label="Treppen und Stufen"
          placeholder="z. B. eine Stufe am Eingang"
        />
      </Columns>
      <TextField name="parking" label="Parken" placeholder="z. B. Stellplatz am Haus" />
      <Ticks name="amenities" legend="Ausstattung" labels={AMENITIES} />
      <TextAreaField
        name="otherAmenities"
        label="Weitere Ausstattung"
        rows={2}
        hint="Eine Angabe je Zeile."
      />
      <Ticks name="included" legend="Im Preis enthalten" labels={INCLUDED} />
      <TextAreaField
        name="otherIncluded"
        label="Außerdem enthalten"
        rows={2}
        hint="Eine Angabe je Zeile. Kreuzen Sie die Endreinigung nur an, wenn keiner Ihrer Preise sie berechnet."
      />
      <Columns wide>
        <TextField
          name="address"
          label="Anschrift der Wohnung"
          hint="Ohne Anschrift und Position führt die Route zur Anschrift aus Ihrem Impressum."
        />
        <TextField
          name="position"
          label="Position"
          hint="In der Karten-App lange auf das Haus drücken und die Koordinaten hier einfügen."
        />
      </Columns>
      <Distances />
    </SettingForm>
  );
}
