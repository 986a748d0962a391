import { X } from 'lucide-react';
import { useEffect } from 'react';
import { useWatch } from 'react-hook-form';
import { countText } from '#domain/texts/wording';
import { alerts } from '#ui/alerts';
import {
  Columns,
  FormDialog,
  IconButton,
  Loading,
  Notice,
  SelectField,
  Stack,
  TextField,
  type Option,
} from '#kit';
import { PictureInput, PreparedPreview, UploadProgress } from './picture-input';
import styles from './upload-dialog.module.css';
import { UPLOAD_FAILED } from './upload-failure';
import { useUploadBatch, type UploadState } from './use-upload-batch';

const pictures = (count: number) => countText(count, 'Bild', 'Bilder');

interface UploadRowProps {
  name: string;
  state: UploadState;
  categories: readonly Option[];
  disabled: boolean;
  onRemove: () => void;
}

function UploadRow({ name, state, categories, disabled, onRemove }: UploadRowProps) {
  const { picture, percent, failure } = state;
  return (
    <div role="group" aria-label={picture.filename} className={styles.row}>
      <div className={styles.head}>
        <PreparedPreview picture={picture} />
        <span>{picture.filename}</span>
        <IconButton
          icon={X}
          label={`${picture.filename} entfernen`}
          disabled={disabled}
          onClick={onRemove}
        />
      </div>
      <Stack>
        <Columns>
          <TextField name={`${name}.title`} label="Titel" required disabled={disabled} />
          <SelectField
            name={`${name}.category`}
            label="Kategorie"
            required
            options={categories}
            emptyLabel="Bitte wählen"
            disabled={disabled}
          />
          <TextField name={`${name}.description`} label="Beschreibung" disabled={disabled} />
        </Columns>
        <UploadProgress percent={percent} label={`${picture.filename} wird hochgeladen`} />
        {failure && <Notice tone="danger">{failure}</Notice>}
      </Stack>
    </div>
  );
}

export function UploadDialog({
  categories,
  onClose,
}: {
  categories: readonly Option[];
  onClose: () => void;
}) {
  const { form, fields, states, refusals, waiting, add, drop, upload } = useUploadBatch();
  const busy = upload.isPending;
  const forAll = useWatch({ control: form.control, name: 'category' });
  const hasFailed = fields.some(({ key }) => states[key]?.failure);

  useEffect(() => {
    if (!forAll) return;
    const options = { shouldValidate: true };
    form
      .getValues('images')
      .forEach((_, index) => form.setValue(`images.${index}.category`, forAll, options));
  }, [forAll, form]);

  return (
    <FormDialog
      title="Bilder hochladen"
      size="large"
      {...{ form, onClose }}
      errorPrefix={UPLOAD_FAILED}
      unsaved={waiting > 0}
      submitLabel={hasFailed ? 'Erneut versuchen' : 'Hochladen'}
      pendingLabel={`Wird hochgeladen... (noch ${fields.length})`}
      submitDisabled={waiting > 0 || (fields.length === 0 && !busy)}
      onSubmit={async ({ images }) => {
        const stored = await upload.mutateAsync(images);
        if (stored < images.length) {
          throw new Error(
            `${stored} von ${images.length} sind angekommen; die übrigen stehen noch hier.`,
          );
        }
        alerts.success(`${pictures(stored)} hochgeladen.`);
      }}
    >
      <PictureInput
        name="files"
        multiple
        disabled={busy}
        onFiles={add}
        label="Bilder auswählen oder hierher ziehen"
        hint="Bis 25 MB je Bild. Standort und Aufnahmedaten werden vor dem Hochladen entfernt."
      />
      {refusals.map((refusal, index) => (
        <Notice key={index} tone="danger">
          {refusal}
        </Notice>
      ))}
      <SelectField
        name="category"
        label="Kategorie für alle Bilder"
        options={categories}
        emptyLabel="Einzeln wählen"
        disabled={busy}
      />
      {fields.map(({ id, key }, index) => {
        const state = states[key];
        return (
          state && (
            <UploadRow
              key={id}
              name={`images.${index}`}
              {...{ state, categories }}
              disabled={busy}
              onRemove={() => drop(key)}
            />
          )
        );
      })}
      {waiting > 0 && <Loading>Noch {pictures(waiting)} in Vorbereitung...</Loading>}
    </FormDialog>
  );
}
