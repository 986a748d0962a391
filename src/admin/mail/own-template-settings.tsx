import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { MAX_OWN_TEMPLATES, OWN_TEMPLATES, type OwnTemplate } from '#domain/mail/own-templates';
import { REPLY_PLACEHOLDERS } from '#domain/mail/reply-templates';
import { Button, Row, SettingForm, Stack, TabView, TextField, useFieldWording } from '#kit';
import { TemplateEditor } from '../templates/template-editor';

type Values = { templates: OwnTemplate[] };

const BLANK: OwnTemplate = {
  name: '',
  subject: '',
  body: 'Moin {{name}},\n\n\n\nHerzliche Grüße von der Küste\n{{gastgeber}}',
};

function TemplateList() {
  const { fields, append, remove } = useFieldArray<Values>({ name: 'templates' });
  const typed = useWatch<Values, 'templates'>({ name: 'templates' });
  const [open, setOpen] = useState<string | null>(null);
  useFieldWording<OwnTemplate[]>('templates', 'Eigene Vorlagen', (all) =>
    all.map(({ name, subject, body }) => `${name}: ${subject}\n${body}`).join('\n\n'),
  );

  const tabs = fields.map(({ id }, index) => ({
    id: `${index}`,
    label: typed[index]?.name.trim() || 'Neue Vorlage',
    content: (
      <Stack key={id}>
        <TextField name={`templates.${index}.name`} label="Name der Vorlage" required />
        <TemplateEditor name={`templates.${index}`} placeholders={REPLY_PLACEHOLDERS} />
        <Row>
          <Button small variant="quiet" icon={Trash2} onClick={() => remove(index)}>
            Vorlage entfernen
          </Button>
        </Row>
      </Stack>
    ),
  }));

  function add() {
    append(BLANK);
    setOpen(`${fields.length}`);
  }
  return (
    <>
      {tabs.length > 0 && (
        <TabView label="Eigene Vorlagen" tabs={tabs} value={open} onChange={setOpen} />
      )}
      <Row>
        <Button small icon={Plus} disabled={fields.length >= MAX_OWN_TEMPLATES} onClick={add}>
          Vorlage hinzufügen
        </Button>
      </Row>
    </>
  );
}

export function OwnTemplateSettings() {
  return (
    <SettingForm
      setting={OWN_TEMPLATES}
      title="Eigene Vorlagen"
      intro="Für alles, was Sie öfter schreiben. Jede Vorlage bekommt beim Schreiben einer E-Mail ihren eigenen Knopf."
    >
      <TemplateList />
    </SettingForm>
  );
}
