import { Link } from 'react-router-dom';
import { GALLERY } from '#domain/blocks/pages/gallery';
import { useGallery } from '#api/gallery/shown-gallery';
import { LinkButton } from '#ui/button';
import { Notice } from '#ui/notice';
import { Banner } from '../blocks/banner';
import { BlockSection, Ending } from '../blocks/blocks';
import { useBlock } from '../blocks/use-block';
import { Reserved, Section } from '../parts/section';
import { groupPictures, ILLUSTRATIONS } from './gallery-groups';
import { PictureGrid } from './picture-grid';

function Pictures() {
  const { data, isPending, refetch } = useGallery();
  const withoutDrawings = useBlock(GALLERY.drawings).isGone;
  if (isPending)
    return (
      <Section>
        <Reserved>Bilder werden geladen...</Reserved>
      </Section>
    );

  const hasPhotos = data !== undefined && data.pictures.length > 0;
  if (data && !hasPhotos && withoutDrawings)
    return (
      <Section>
        <Notice tone="info">
          <p>
            Gallery wird bald verfügbar sein.{' '}
            <Link to="/contact?subject=information">Fragen Sie uns gern nach Fotos</Link>.
          </p>
        </Notice>
      </Section>
    );

  const groups = hasPhotos
    ? groupPictures(data.pictures, data.headings)
    : groupPictures(ILLUSTRATIONS, []);
  const all = groups.flatMap(({ pictures }) => pictures);
  return (
    <>
      {!data && (
        <Section>
          <Notice tone="warning" onRetry={refetch}>
            Unsere Fotos konnten nicht geladen werden. Sie sehen stattdessen Illustrationen.
          </Notice>
        </Section>
      )}
      {data && !hasPhotos && <BlockSection block={GALLERY.drawings} />}
      {groups.map(({ key, heading, pictures }) => (
        <Section key={key} from="gallery" title={heading}>
          <PictureGrid pictures={pictures} all={all} />
        </Section>
      ))}
    </>
  );
}

export default function GalleryPage() {
  return (
    <>
      <Banner block={GALLERY.banner} />
      <Pictures />
      <Ending block={GALLERY.ending}>
        <LinkButton to="/contact?subject=information">Rundgang anfragen</LinkButton>
      </Ending>
    </>
  );
}
