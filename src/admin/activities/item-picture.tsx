import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { GALLERY_LIMIT, TIP_LIMIT } from '#domain/gallery/picture-limits';
import type { PreparedPicture } from '#api/content/upload';
import { Button, Loading, Notice, Row, useFieldWording } from '#kit';
import { PictureInput, PreparedPreview } from '../gallery/picture-input';
import { preparePicture } from '../gallery/prepare-picture';
import styles from '../gallery/preview.module.css';

/** Nothing is uploaded or deleted before the item is saved, so cancelling leaves no trace. */
export type PictureChoice = 'kept' | 'removed' | 'preparing' | PreparedPicture;

interface ItemPictureProps {
  stored: string | undefined;
  choice: PictureChoice;
  onChange: (choice: PictureChoice) => void;
}

export function ItemPicture({ stored, choice, onChange }: ItemPictureProps) {
  const [refusal, setRefusal] = useState('');
  useFieldWording('picture', 'Bild', (picture) =>
    typeof picture === 'number' ? 'Das Bild, das Sie gewählt haben' : 'Ein anderes Bild',
  );

  function choose([file]: File[]) {
    if (!file) return;
    setRefusal('');
    onChange('preparing');
    preparePicture(file, GALLERY_LIMIT, TIP_LIMIT).then(onChange, (error: Error) => {
      setRefusal(error.message);
      onChange(choice);
    });
  }

  if (choice === 'preparing') return <Loading>Das Bild wird vorbereitet...</Loading>;
  if (choice === 'removed' || (choice === 'kept' && !stored)) {
    return (
      <>
        <PictureInput
          name="image"
          label="Bild auswählen"
          hint="Ein Foto bis 25 MB; es wird auf höchstens 5 MB verkleinert. Standort und Aufnahmedaten werden entfernt."
          onFiles={choose}
        />
        {refusal && <Notice tone="danger">{refusal}</Notice>}
      </>
    );
  }
  return (
    <>
      {choice === 'kept' ? (
        <img className={styles.preview} src={stored} alt="Vorschau" />
      ) : (
        <PreparedPreview className={styles.preview} picture={choice} />
      )}
      <Row>
        <Button small icon={Trash2} onClick={() => onChange('removed')}>
          Bild entfernen
        </Button>
      </Row>
    </>
  );
}
