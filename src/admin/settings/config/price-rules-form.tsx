import { Plus, Trash2 } from 'lucide-react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { PRICE_RULES } from '#domain/settings/public-definitions';
import { discountSentence, gapSentence } from '#domain/texts/rule-wording';
import {
  Button,
  Columns,
  IconButton,
  Notice,
  NumberField,
  Row,
  SettingForm,
  useFieldWording,
} from '#kit';
import styles from './cancellation-form.module.css';

function LengthDiscounts() {
  const { fields, append, remove } = useFieldArray({ name: 'lengthDiscounts' });
  useFieldWording<{ fromNights: number; percent: number }[]>(
    'lengthDiscounts',
    'Rabattstufen',
    (steps) =>
      steps.map(({ fromNights, percent }) => `Ab ${fromNights} Nächten: ${percent} %`).join('\n'),
  );
  return (
    <>
      {fields.map(({ id }, index) => (
        <div key={id} role="group" aria-label={`Rabattstufe ${index + 1}`} className={styles.step}>
          <NumberField name={`lengthDiscounts.${index}.fromNights`} label="Ab" unit="Nächten" />
          <NumberField name={`lengthDiscounts.${index}.percent`} label="Rabatt" decimal unit="%" />
          <IconButton
            icon={Trash2}
            label={`Rabattstufe ${index + 1} entfernen`}
            onClick={() => remove(index)}
          />
        </div>
      ))}
      <Row>
        <Button small icon={Plus} onClick={() => append({ fromNights: null, percent: null })}>
          Rabatt für lange Aufenthalte
        </Button>
      </Row>
    </>
  );
}

function Preview() {
  const { data } = PRICE_RULES.schema.safeParse(useWatch());
  const text = data && `${gapSentence(data)} ${discountSentence(data)}`.trim();
  return text ? <Notice title="So lesen es Ihre Gäste">{text}</Notice> : null;
}

export function PriceRulesForm() {
  return (
    <SettingForm
      setting={PRICE_RULES}
      title="Lücken und Rabatte"
      intro="Es gilt der höchste Rabatt, nie die Summe. Ihr eigener Rabatt oder ein vereinbarter Preis ersetzt ihn."
    >
      <Columns>
        <NumberField
          name="gapNights"
          label="Lücken bis"
          unit="Nächte"
          hint="Wer eine solche Lücke ganz füllt, zahlt keinen Zuschlag. 0 heißt: aus."
        />
        <NumberField
          name="returningPercent"
          label="Rabatt für Stammgäste"
          decimal
          unit="%"
          hint="Nach einem beendeten Aufenthalt; steht erst im Angebot. 0 heißt: aus."
        />
      </Columns>
      <LengthDiscounts />
      <Preview />
    </SettingForm>
  );
}
