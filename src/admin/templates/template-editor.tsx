import { useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { exampleValues, fillTemplate, type Placeholder } from '#domain/mail/placeholders';
import { Button, Columns, Muted, Stack, TextAreaField, TextField, TypedText } from '#kit';
import styles from './template-editor.module.css';

interface TemplateEditorProps {
  /** The template's path in the surrounding form; without it, `subject` and `body` are at the top. */
  name?: string;
  placeholders: readonly Placeholder[];
}

/** Subject and text of a template, with its placeholders to insert and a live preview. */
export function TemplateEditor({ name, placeholders }: TemplateEditorProps) {
  const subjectName = name ? `${name}.subject` : 'subject';
  const bodyName = name ? `${name}.body` : 'body';
  const { setValue } = useFormContext<Record<string, string>>();
  const subject = useWatch<Record<string, string>>({ name: subjectName }) ?? '';
  const body = useWatch<Record<string, string>>({ name: bodyName }) ?? '';
  const fields = useRef<HTMLDivElement>(null);
  const preview = fillTemplate({ subject, body }, exampleValues(placeholders));

  function insert(placeholder: Placeholder) {
    const area = fields.current?.querySelector('textarea');
    if (!area) return;
    area.setRangeText(`{{${placeholder.name}}}`, area.selectionStart, area.selectionEnd, 'end');
    setValue(bodyName, area.value, { shouldDirty: true });
    area.focus();
  }

  return (
    <Columns wide>
      <div ref={fields}>
        <Stack>
          <TextField name={subjectName} label="Betreff" required />
          <TextAreaField name={bodyName} label="Text" rows={12} required />
          <div role="group" aria-label="Platzhalter einfügen" className={styles.placeholders}>
            <Muted>Einfügen:</Muted>
            {placeholders.map((placeholder) => (
              <Button key={placeholder.name} small onClick={() => insert(placeholder)}>
                {placeholder.label}
              </Button>
            ))}
          </div>
        </Stack>
      </div>
      <section aria-label="Vorschau" className={styles.preview}>
        <Muted>Vorschau mit Beispielangaben</Muted>
        <strong>{preview.subject}</strong>
        <TypedText>{preview.body}</TypedText>
      </section>
    </Columns>
  );
}
