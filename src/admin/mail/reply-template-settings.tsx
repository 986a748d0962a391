import { RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { keysOf } from '#domain/keys-of';
import {
  REPLY_PLACEHOLDERS,
  REPLY_TEMPLATE_LABELS,
  REPLY_TEMPLATES,
  type ReplyTemplates,
} from '#domain/mail/reply-templates';
import { Button, Row, SettingForm, TabView, useFieldWording } from '#kit';
import { TemplateEditor } from '../templates/template-editor';
import { OwnTemplateSettings } from './own-template-settings';

function Template({ name }: { name: keyof ReplyTemplates }) {
  const { setValue } = useFormContext<ReplyTemplates>();
  useFieldWording(name, REPLY_TEMPLATE_LABELS[name]);
  return (
    <>
      <TemplateEditor name={name} placeholders={REPLY_PLACEHOLDERS} />
      <Row>
        <Button
          small
          variant="quiet"
          icon={RotateCcw}
          onClick={() => setValue(name, REPLY_TEMPLATES.defaults[name], { shouldDirty: true })}
        >
          Standardtext einsetzen
        </Button>
      </Row>
    </>
  );
}

function TemplateTabs() {
  const [open, setOpen] = useState<string | null>(null);
  const tabs = keysOf(REPLY_TEMPLATE_LABELS).map((name) => ({
    id: name,
    label: REPLY_TEMPLATE_LABELS[name],
    content: <Template name={name} />,
  }));
  return <TabView label="Vorlagen" tabs={tabs} value={open} onChange={setOpen} />;
}

export function ReplyTemplateSettings() {
  return (
    <>
      <SettingForm
        setting={REPLY_TEMPLATES}
        title="E-Mail-Vorlagen"
        intro="Diese Texte setzen Sie beim Schreiben einer E-Mail mit einem Klick ein. Die Platzhalter füllen sich aus Kontakt und Buchung."
      >
        <TemplateTabs />
      </SettingForm>
      <OwnTemplateSettings />
    </>
  );
}
