import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import type { Block, PageEdits } from '#domain/blocks/block';
import { builtInPicture } from '#domain/gallery/built-in-pictures';
import { keysOf } from '#domain/keys-of';
import type { SettingDefinition } from '#domain/settings/setting-definition';
import { blockFields, fieldsOf, type BlockFields } from '#domain/site-content/block-settings';
import type { PreparedPicture } from '#api/content/upload';
import { addGalleryImage } from '#api/gallery/gallery';
import { fetchSetting, useSaveSetting, type VersionedSetting } from '#api/settings/setting';
import {
  Button,
  CheckboxField,
  Columns,
  FormDialog,
  Row,
  Stack,
  TextField,
  useEditForm,
} from '#kit';
import { BlockPreview } from './block-preview';
import { MarkedTextField } from './marked-text-field';
import { PictureChoice } from './picture-choice';
import { TypedFigures } from './typed-figures';

export const SAVE_FAILED = 'Fehler beim Speichern des Abschnitts';

export const nameOf = ({ label, title, name }: Block) => label ?? title ?? name;

interface BlockDialogProps {
  block: Block;
  setting: SettingDefinition<PageEdits>;
  stored: VersionedSetting<PageEdits>;
  onSaved: (earlier: BlockFields, version: number) => void;
  onClose: () => void;
}

export function BlockDialog({ block, setting, stored, onSaved, onClose }: BlockDialogProps) {
  const write = useSaveSetting(setting);
  const valuesOf = ({ value }: typeof stored) => fieldsOf(block, value[block.name]);
  const { form, save } = useEditForm(blockFields, {
    record: stored,
    valuesOf,
    load: () => fetchSetting(setting),
  });
  const typed = useWatch({ control: form.control }) as BlockFields;
  const [upload, setUpload] = useState<PreparedPicture>();
  const [isPreparing, setPreparing] = useState(false);

  /** The form takes the photo's id at once, so that a second attempt does not store it again. */
  async function storePhoto(photo: PreparedPicture, title: string) {
    const category = block.picture ? builtInPicture(block.picture).category : 'OTHER';
    const { id } = await addGalleryImage(photo, { title: title || nameOf(block), category });
    form.setValue('picture', id, { shouldDirty: true });
    setUpload(undefined);
    return id;
  }

  async function submit(values: BlockFields) {
    const picture = upload ? await storePhoto(upload, values.title) : values.picture;
    const saved = await save({ ...values, picture }, ({ id, version, ...changes }) =>
      write.mutateAsync({ value: { [block.name]: changes }, version }),
    );
    onSaved(valuesOf(stored), saved.version);
  }

  function restoreDefault() {
    const defaults = fieldsOf(block);
    for (const part of keysOf(defaults)) form.setValue(part, defaults[part], { shouldDirty: true });
    setUpload(undefined);
  }

  return (
    <FormDialog
      title={nameOf(block)}
      size="large"
      errorPrefix={SAVE_FAILED}
      unsaved={Boolean(upload)}
      submitDisabled={isPreparing}
      onSubmit={submit}
      {...{ form, onClose }}
    >
      <Columns wide>
        <Stack>
          {'kicker' in block && <TextField name="kicker" label="Zeile über der Überschrift" />}
          {'title' in block && <TextField name="title" label="Überschrift" />}
          {'text' in block && (
            <MarkedTextField
              name="text"
              label="Text"
              rows={6}
              kind={block.hasRows ? 'rows' : 'block'}
              hint={
                block.hasRows
                  ? 'Eine Angabe je Zeile, etwa „Grillen: erlaubt“.'
                  : 'Was Sie leer lassen, erscheint nicht.'
              }
            />
          )}
          <TypedFigures text={typed.text} defaultText={block.text ?? ''} />
        </Stack>
        <section aria-label="Vorschau">
          <Stack>
            <strong>Vorschau</strong>
            <BlockPreview edit={typed} {...{ block, upload }} />
            <Row>
              <Button small onClick={restoreDefault}>
                Standard wiederherstellen
              </Button>
            </Row>
          </Stack>
        </section>
      </Columns>
      {'picture' in block && (
        <PictureChoice {...{ block, upload }} onUpload={setUpload} onBusy={setPreparing} />
      )}
      <CheckboxField
        name="isHidden"
        label="Ausblenden"
        hint={
          block.keepsTitle
            ? 'Die Überschrift und Angaben aus Ihren Einstellungen bleiben stehen.'
            : 'Mit allem, was zu diesem Abschnitt gehört. Ihr Text bleibt gespeichert.'
        }
      />
    </FormDialog>
  );
}
