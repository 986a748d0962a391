import { useGallery } from '#api/gallery/shown-gallery';
import { LinkButton, ButtonRow } from '#ui/button';
import { Rooms } from '../apartment/rooms';
import { ILLUSTRATIONS } from '../gallery/gallery-groups';
import { PictureGrid } from '../gallery/picture-grid';
import { Hero } from '../home/hero';
import { KeyFacts } from '../home/key-facts';
import { Welcome } from '../home/welcome';
import { Section } from '../parts/section';
import { MailForm } from './mail-form';

const PICTURES_SHOWN = 6;

export default function SinglePage() {
  const photos = useGallery().data?.pictures;
  return (
    <>
      <Hero id="home">
        <LinkButton to="#contact">Jetzt anfragen</LinkButton>
        <LinkButton to="#about" variant="secondary">
          Mehr erfahren
        </LinkButton>
      </Hero>
      <KeyFacts />
      <Welcome id="about">
        <ButtonRow>
          <LinkButton to="#amenities" variant="secondary">
            Ausstattung
          </LinkButton>
          <LinkButton to="#gallery" variant="secondary">
            Bilder
          </LinkButton>
        </ButtonRow>
      </Welcome>
      <Rooms id="amenities" />
      <Section id="gallery" tone="sand" title="Ein erster Eindruck">
        <PictureGrid
          pictures={(photos?.length ? photos : ILLUSTRATIONS).slice(0, PICTURES_SHOWN)}
        />
      </Section>
      <Section id="contact" title="Schreiben Sie uns">
        <MailForm />
        <ButtonRow>
          <LinkButton to="#home" variant="secondary">
            Nach oben
          </LinkButton>
        </ButtonRow>
      </Section>
    </>
  );
}
