import { useState } from 'react';
import { activityItemInput } from '#domain/activities/activity-input';
import { readPoints } from '#domain/activities/interesting-points';
import { useSaveActivityItem, type ActivityItem } from '#api/activities/activities';
import { UploadFailure } from '#api/content/upload';
import {
  CheckboxField,
  describeError,
  FormDialog,
  NumberField,
  TextAreaField,
  TextField,
  useRecordSave,
  useZodForm,
} from '#kit';
import { UploadProgress } from '../gallery/picture-input';
import { ItemPicture, type PictureChoice } from './item-picture';
import { PointsField } from './points-field';

interface ItemDialogProps {
  item?: ActivityItem;
  sectionId: string;
  /** Where a new item goes. */
  position: number;
  onClose: () => void;
}

export function ItemDialog({ item, sectionId, position, onClose }: ItemDialogProps) {
  const [choice, setChoice] = useState<PictureChoice>('kept');
  const [percent, setPercent] = useState(0);
  const save = useSaveActivityItem(setPercent);
  const saveRecord = useRecordSave(item);
  const form = useZodForm(activityItemInput, {
    ...(item ?? { sectionId, isActive: true, displayOrder: position }),
    interestingPoints: readPoints(item?.interestingPoints),
  });
  const picture = typeof choice === 'object' ? choice : undefined;

  return (
    <FormDialog
      title={item ? 'Eintrag bearbeiten' : 'Neuen Eintrag erstellen'}
      {...{ form, onClose }}
      errorPrefix="Fehler beim Speichern des Eintrags"
      submitDisabled={choice === 'preparing' || save.isPending}
      onSubmit={(values) =>
        saveRecord((identity) =>
          save.mutateAsync({ ...values, ...identity, picture, removeImage: choice === 'removed' }),
        )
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
      <ItemPicture stored={item?.thumbnail} choice={choice} onChange={setChoice} />
      <UploadProgress percent={percent} label="Das Bild wird hochgeladen" />
      <PointsField name="interestingPoints" label="Interessante Punkte" />
      <NumberField name="displayOrder" label="Anzeigereihenfolge" />
      <CheckboxField name="isActive" label="Aktiv" />
    </FormDialog>
  );
}
