import { useGallery } from '../../api/site/gallery';
import { ButtonLink, ButtonRow } from '../../ui/button';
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
        <ButtonLink to="#contact">Jetzt anfragen</ButtonLink>
        <ButtonLink to="#about" look="outline">
          Mehr erfahren
        </ButtonLink>
      </Hero>
      <KeyFacts />
      <Welcome id="about">
        <ButtonRow>
          <ButtonLink to="#amenities" look="outline">
            Ausstattung
          </ButtonLink>
          <ButtonLink to="#gallery" look="outline">
            Bilder
          </ButtonLink>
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
          <ButtonLink to="#home" look="outline">
            Nach oben
          </ButtonLink>
        </ButtonRow>
      </Section>
    </>
  );
}
