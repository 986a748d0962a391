import { DEFAULT_TEMPLATES } from '#domain/timed-mails/default-templates';
import {
  GUEST_MAILS_SETTING,
  type GuestMailsSetting,
} from '#domain/timed-mails/guest-mails-setting';
import { GUEST_PLACEHOLDERS } from '#domain/timed-mails/guest-placeholders';
import { TIMED_MAILS, type TimedMailKind } from '#domain/timed-mails/timed-mail-kinds';
import type { VersionedSetting } from '#api/settings/setting';
import { alerts } from '#ui/alerts';
import {
  Button,
  CheckboxField,
  FormDialog,
  Muted,
  NumberField,
  SAVE_FAILED,
  useSettingForm,
} from '#kit';
import { TemplateEditor } from '../templates/template-editor';

interface TimedMailDialogProps {
  kind: TimedMailKind;
  stored: VersionedSetting<GuestMailsSetting>;
  onClose: () => void;
}

export function TimedMailDialog({ kind, stored, onClose }: TimedMailDialogProps) {
  const { label, purpose, days } = TIMED_MAILS[kind];
  const { form, submit } = useSettingForm(GUEST_MAILS_SETTING, stored);

  function restoreDefault() {
    form.setValue(`${kind}.subject`, DEFAULT_TEMPLATES[kind].subject, { shouldDirty: true });
    form.setValue(`${kind}.body`, DEFAULT_TEMPLATES[kind].body, { shouldDirty: true });
  }

  async function save(value: GuestMailsSetting) {
    await submit(value);
    alerts.success(`${label}: gespeichert`);
  }

  return (
    <FormDialog
      title={label}
      size="large"
      form={form}
      onClose={onClose}
      onSubmit={save}
      errorPrefix={SAVE_FAILED}
    >
      <CheckboxField name={`${kind}.enabled`} label="Automatisch senden" hint={purpose} />
      {days && <NumberField name={`${kind}.days`} label={days} required />}
      <TemplateEditor name={kind} placeholders={GUEST_PLACEHOLDERS} />
      <Muted>Gibt es zu einem Platzhalter nichts zu sagen, entfällt sein ganzer Absatz.</Muted>
      <div>
        <Button small variant="quiet" onClick={restoreDefault}>
          Standardtext einsetzen
        </Button>
      </div>
    </FormDialog>
  );
}
