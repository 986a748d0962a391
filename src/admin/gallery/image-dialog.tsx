import { useWatch } from 'react-hook-form';
import { galleryImageInput } from '#domain/gallery/gallery-input';
import { ABOUT_SECTION_LABELS } from '#domain/gallery/gallery-values';
import { fetchGalleryImage, useUpdateGalleryImage, type GalleryImage } from '#api/gallery/gallery';
import {
  CheckboxField,
  Columns,
  FormDialog,
  NumberField,
  optionsOf,
  SelectField,
  TextAreaField,
  TextField,
  useEditForm,
  type Option,
} from '#kit';
import styles from './preview.module.css';

export const UPDATE_FAILED = 'Fehler beim Aktualisieren des Bildes. Bitte versuchen Sie es erneut.';

interface ImageDialogProps {
  image: GalleryImage;
  categories: readonly Option[];
  onClose: () => void;
}

export function ImageDialog({ image, categories, onClose }: ImageDialogProps) {
  const update = useUpdateGalleryImage();
  const { form, save } = useEditForm(galleryImageInput, {
    record: image,
    valuesOf: (stored) => ({ ...stored, aboutPageSection: stored.aboutPageSection ?? 'NONE' }),
    load: fetchGalleryImage,
  });
  const section = useWatch({ control: form.control, name: 'aboutPageSection' });
  return (
    <FormDialog
      title="Bild bearbeiten"
      {...{ form, onClose }}
      errorPrefix={UPDATE_FAILED}
      onSubmit={(values) =>
        save(values, (changes) => update.mutateAsync({ ...changes, id: image.id }))
      }
    >
      <img className={styles.preview} src={image.thumbnail} alt="" />
      <TextField
        name="title"
        label="Titel"
        required
        hint="Wird auch Gästen vorgelesen, die das Bild nicht sehen können."
      />
      <TextAreaField name="description" label="Beschreibung" rows={2} />
      <Columns>
        <SelectField name="category" label="Kategorie" options={categories} />
        <NumberField name="displayOrder" label="Anzeigereihenfolge" />
      </Columns>
      <CheckboxField
        name="isActive"
        label="Aktiv"
        hint="Ein ausgeblendetes Bild erscheint nirgends auf der Website."
      />
      <SelectField
        name="aboutPageSection"
        label="Bereich auf der Seite „Ferienwohnung“"
        options={optionsOf(ABOUT_SECTION_LABELS)}
      />
      <CheckboxField
        name="isAboutPageHighlight"
        label="Hauptbild dieses Bereichs"
        disabled={section === 'NONE'}
        hint="Je Bereich gibt es nur ein Hauptbild; das bisherige wird abgelöst."
      />
      <CheckboxField
        name="isHomePicture"
        label="Großes Bild der Startseite"
        hint="Am besten im Querformat. Es erscheint dort innerhalb einer Minute."
      />
      <CheckboxField name="isHostsPhoto" label="Ihr Foto auf der Seite „Über uns“" />
    </FormDialog>
  );
}
