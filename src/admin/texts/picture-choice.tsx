import { useState } from 'react';
import { DRAWING, NO_PICTURE, type Block } from '#domain/blocks/block';
import { GALLERY_LIMIT } from '#domain/gallery/picture-limits';
import type { PreparedPicture } from '#api/content/upload';
import { useGallery } from '#api/gallery/gallery';
import { describeError, LoadFailure, Notice, useField } from '#kit';
import { PictureInput } from '../gallery/picture-input';
import { preparePicture } from '../gallery/prepare-picture';
import styles from './blocks.module.css';
import { useBlockPicture } from './use-block-picture';

interface PictureChoiceProps {
  block: Block;
  upload: PreparedPicture | undefined;
  onUpload: (picture: PreparedPicture | undefined) => void;
  onBusy: (isBusy: boolean) => void;
}

export function PictureChoice({ block, upload, onUpload, onBusy }: PictureChoiceProps) {
  const gallery = useGallery();
  const addressOf = useBlockPicture();
  const [refusal, setRefusal] = useState('');
  const options = [
    { id: '', title: block.picture ? 'Automatisch' : 'Kein Bild' },
    ...(block.picture
      ? [
          { id: NO_PICTURE, title: 'Kein Bild' },
          { id: DRAWING, title: 'Illustration' },
        ]
      : []),
    ...(gallery.data?.images.filter(({ isActive }) => isActive !== false) ?? []),
  ];
  const optionOf = (id: unknown) => options.find((option) => option.id === id);
  const { value, setValue } = useField<string>(
    { name: 'picture', label: 'Bild' },
    (id) => optionOf(id)?.title,
  );

  function prepare([file]: File[]) {
    if (!file) return;
    setRefusal('');
    onBusy(true);
    void preparePicture(file, GALLERY_LIMIT)
      .then(onUpload, (error: unknown) => setRefusal(describeError(`„${file.name}“`, error)))
      .finally(() => onBusy(false));
  }

  return (
    <>
      <fieldset className={styles.choices}>
        <legend>Bild</legend>
        <div>
          {options.map(({ id, title }) => {
            const address = addressOf(block, { picture: id });
            return (
              <label key={id}>
                {address ? <img src={address} alt="" loading="lazy" /> : <i />}
                <input
                  type="radio"
                  name="picture"
                  value={id}
                  checked={!upload && id === (optionOf(value)?.id ?? '')}
                  onChange={() => {
                    onUpload(undefined);
                    setValue(id);
                  }}
                />
                {title}
              </label>
            );
          })}
        </div>
      </fieldset>
      <LoadFailure query={gallery} errorPrefix="Fehler beim Laden der Bilder" />
      <PictureInput
        name="photo"
        label={upload ? `Gewählt: ${upload.filename}` : 'Neues Foto wählen'}
        hint="Beim Speichern kommt es auch in Ihre Galerie."
        onFiles={prepare}
      />
      {refusal && <Notice tone="danger">{refusal}</Notice>}
    </>
  );
}
