import { activitySectionInput } from '#domain/activities/activity-input';
import {
  fetchActivitySection,
  useSaveActivitySection,
  type ActivitySection,
} from '#api/activities/activities';
import { CheckboxField, FormDialog, NumberField, TextField, useEditForm } from '#kit';

interface SectionDialogProps {
  section?: Omit<ActivitySection, 'items'>;
  /** Where a new section goes. */
  position: number;
  onClose: () => void;
}

export function SectionDialog({ section, position, onClose }: SectionDialogProps) {
  const write = useSaveActivitySection();
  const { form, save } = useEditForm(activitySectionInput, {
    record: section,
    valuesOf: (stored) => stored,
    blank: { isActive: true, displayOrder: position },
    load: fetchActivitySection,
  });
  return (
    <FormDialog
      title={section ? 'Bereich bearbeiten' : 'Neuer Bereich'}
      size="small"
      {...{ form, onClose }}
      errorPrefix="Fehler beim Speichern des Bereichs"
      onSubmit={(values) =>
        save(values, (input, { sectionTitle }) => write.mutateAsync({ ...input, sectionTitle }))
      }
    >
      <TextField name="sectionTitle" label="Titel" required />
      <NumberField name="displayOrder" label="Anzeigereihenfolge" />
      <CheckboxField name="isActive" label="Aktiv" />
    </FormDialog>
  );
}
