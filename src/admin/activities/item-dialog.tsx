import { useState } from 'react';
import type { ActivityItem } from '#api/activities/activities';
import { UploadFailure } from '#api/put-file';
import {
  CheckboxField,
  describeError,
  FormDialog,
  NumberField,
  TextAreaField,
  TextField,
} from '#kit';
import { UploadProgress } from '../gallery/picture-input';
import { ItemPicture } from './item-picture';
import { PointsField } from './points-field';
import { useItemForm } from './use-item-form';

interface ItemDialogProps {
  item?: ActivityItem;
  sectionId: string;
  /** Where a new item goes. */
  position: number;
  onClose: () => void;
}

export function ItemDialog({ item, sectionId, position, onClose }: ItemDialogProps) {
  const [percent, setPercent] = useState(0);
  const place = { sectionId, displayOrder: position };
  const { form, submit, choice, choose } = useItemForm(item, place, setPercent);

  return (
    <FormDialog
      title={item ? 'Eintrag bearbeiten' : 'Neuen Eintrag erstellen'}
      {...{ form, onClose }}
      errorPrefix="Fehler beim Speichern des Eintrags"
      unsaved={choice === 'preparing'}
      submitDisabled={choice === 'preparing'}
      onSubmit={(values) =>
        submit(values)
          .catch((error: unknown) => {
            if (!(error instanceof UploadFailure)) throw error;
            throw new Error(describeError('Fehler beim Hochladen des Bildes', error), {
              cause: error,
            });
          })
          .finally(() => setPercent(0))
      }
    >
      <TextField name="title" label="Titel" required />
      <TextAreaField name="description" label="Beschreibung" required rows={5} />
      <ItemPicture stored={item?.thumbnail} choice={choice} onChange={choose} />
      <UploadProgress percent={percent} label="Das Bild wird hochgeladen" />
      <PointsField name="interestingPoints" label="Interessante Punkte" />
      <NumberField name="displayOrder" label="Anzeigereihenfolge" />
      <CheckboxField name="isActive" label="Aktiv" />
    </FormDialog>
  );
}
