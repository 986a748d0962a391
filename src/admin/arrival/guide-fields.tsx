import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import { useFieldArray } from 'react-hook-form';
import { MAX_GUIDE_SECTIONS, type GuideSection } from '#domain/arrival/house-guide';
import { Button, IconButton, Row, Stack, TextAreaField, TextField, useFieldWording } from '#kit';

export function GuideFields() {
  const { fields, append, remove, move } = useFieldArray<{ houseGuide: GuideSection[] }>({
    name: 'houseGuide',
  });
  useFieldWording<GuideSection[]>('houseGuide', 'Hausmappe', (sections) =>
    sections.map(({ title, text }) => `${title}\n${text}`).join('\n\n'),
  );
  return (
    <>
      {fields.map(({ id }, index) => (
        <Stack key={id}>
          <TextField name={`houseGuide.${index}.title`} label="Überschrift" required />
          <TextAreaField name={`houseGuide.${index}.text`} label="Text" required />
          <Row>
            <IconButton
              icon={ArrowUp}
              label={`Abschnitt ${index + 1} nach oben`}
              disabled={index === 0}
              onClick={() => move(index, index - 1)}
            />
            <IconButton
              icon={ArrowDown}
              label={`Abschnitt ${index + 1} nach unten`}
              disabled={index === fields.length - 1}
              onClick={() => move(index, index + 1)}
            />
            <IconButton
              icon={Trash2}
              label={`Abschnitt ${index + 1} entfernen`}
              onClick={() => remove(index)}
            />
          </Row>
        </Stack>
      ))}
      <Row>
        <Button
          small
          icon={Plus}
          disabled={fields.length >= MAX_GUIDE_SECTIONS}
          onClick={() => append({ title: '', text: '' })}
        >
          Abschnitt hinzufügen
        </Button>
      </Row>
    </>
  );
}
