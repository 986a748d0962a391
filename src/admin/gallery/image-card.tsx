import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { ABOUT_SECTION_LABELS } from '#domain/gallery/gallery-values';
import { isMainImage } from '#domain/gallery/picture-roles';
import {
  useDeleteGalleryImage,
  useUpdateGalleryImage,
  type GalleryImage,
} from '#api/gallery/gallery';
import { Badge, IconButton, Muted, RecordActions, Row, useAction } from '#kit';
import { CardPicture, CardText } from './card-parts';
import { UPDATE_FAILED } from './image-dialog';

const PREVIEW_LENGTH = 60;

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > PREVIEW_LENGTH
    ? `${characters.slice(0, PREVIEW_LENGTH).join('')}...`
    : text;
}

export function ImageCard({
  image,
  handle,
  onEdit,
}: {
  image: GalleryImage;
  handle: ReactNode;
  onEdit: () => void;
}) {
  const { id, title, description } = image;
  const isHidden = image.isActive === false;
  const update = useUpdateGalleryImage();
  const remove = useDeleteGalleryImage();
  const { run, pending } = useAction();
  const toggle = () =>
    run(() => update.mutateAsync({ id, isActive: isHidden }), { errorPrefix: UPDATE_FAILED });
  return (
    <>
      <CardPicture src={image.thumbnail} dimmed={isHidden} handle={handle} />
      <CardText>
        <h3>{title}</h3>
        {description && <Muted>{shortened(description)}</Muted>}
        <Row>
          {isHidden && <Badge tone="warning">Ausgeblendet</Badge>}
          {image.isHomePicture && <Badge tone="info">Startseite</Badge>}
          {image.isHostsPhoto && <Badge tone="info">Über uns</Badge>}
          {isMainImage(image) && (
            <Badge tone="info">{ABOUT_SECTION_LABELS[image.aboutPageSection ?? 'NONE']}</Badge>
          )}
        </Row>
      </CardText>
      <RecordActions
        name={title}
        onEdit={onEdit}
        onDelete={() => remove.mutateAsync(id)}
        consequence="Das Bild wird endgültig gelöscht. Sie können es stattdessen auch ausblenden."
        errorPrefix="Fehler beim Löschen des Bildes. Bitte versuchen Sie es erneut."
      >
        <IconButton
          icon={isHidden ? Eye : EyeOff}
          label={`${title} ${isHidden ? 'einblenden' : 'ausblenden'}`}
          pending={pending}
          onClick={toggle}
        />
      </RecordActions>
    </>
  );
}
