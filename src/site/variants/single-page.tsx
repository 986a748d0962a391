import { GALLERY } from '#domain/blocks/pages/gallery';
import { HOME } from '#domain/blocks/pages/home';
import { SINGLE_PAGE } from '#domain/blocks/pages/single-page';
import { useGallery } from '#api/gallery/shown-gallery';
import { ButtonRow, LinkButton } from '#ui/button';
import { Rooms } from '../apartment/rooms';
import { BlockBand, BlockSection } from '../blocks/blocks';
import { useBlock } from '../blocks/use-block';
import { Glance } from '../facts/glance';
import { ILLUSTRATIONS } from '../gallery/gallery-groups';
import { PictureGrid } from '../gallery/picture-grid';
import { Hero } from '../home/hero';
import { KeyFacts } from '../home/key-facts';
import { MailForm } from './mail-form';

const PICTURES_SHOWN = 6;

export default function SinglePage() {
  const photos = useGallery().data?.pictures;
  const drawings = useBlock(GALLERY.drawings).isGone ? [] : ILLUSTRATIONS;
  return (
    <>
      <Hero id="home">
        <LinkButton to="#about" variant="secondary">
          Mehr erfahren
        </LinkButton>
        <LinkButton to="#contact" variant="secondary">
          Jetzt anfragen
        </LinkButton>
      </Hero>
      <KeyFacts />
      <BlockBand id="about" block={HOME.welcome} flipped>
        <ButtonRow>
          <LinkButton to="#amenities" variant="secondary">
            Ausstattung
          </LinkButton>
          <LinkButton to="#gallery" variant="secondary">
            Bilder
          </LinkButton>
        </ButtonRow>
      </BlockBand>
      <Glance block={HOME.glance} />
      <Rooms id="amenities" />
      <BlockSection id="gallery" block={SINGLE_PAGE.pictures} tone="sand">
        <div data-from="gallery">
          <PictureGrid pictures={(photos?.length ? photos : drawings).slice(0, PICTURES_SHOWN)} />
        </div>
      </BlockSection>
      <BlockSection id="contact" block={SINGLE_PAGE.write}>
        <MailForm />
        <ButtonRow>
          <LinkButton to="#home" variant="secondary">
            Nach oben
          </LinkButton>
        </ButtonRow>
      </BlockSection>
    </>
  );
}
