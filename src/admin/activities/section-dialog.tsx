import { activitySectionInput } from '#domain/activities/activity-input';
import { useSaveActivitySection, type ActivitySection } from '#api/activities/activities';
import { CheckboxField, FormDialog, NumberField, TextField, useRecordSave, useZodForm } from '#kit';

interface SectionDialogProps {
  section?: ActivitySection;
  /** Where a new section goes. */
  position: number;
  onClose: () => void;
}

export function SectionDialog({ section, position, onClose }: SectionDialogProps) {
  const save = useSaveActivitySection();
  const saveRecord = useRecordSave(section);
  const form = useZodForm(
    activitySectionInput,
    section ?? { isActive: true, displayOrder: position },
  );
  return (
    <FormDialog
      title={section ? 'Bereich bearbeiten' : 'Neuer Bereich'}
      size="small"
      {...{ form, onClose }}
      errorPrefix="Fehler beim Speichern des Bereichs"
      onSubmit={(values) => saveRecord((identity) => save.mutateAsync({ ...values, ...identity }))}
    >
      <TextField name="sectionTitle" label="Titel" required />
      <NumberField name="displayOrder" label="Anzeigereihenfolge" />
      <CheckboxField name="isActive" label="Aktiv" />
    </FormDialog>
  );
}
