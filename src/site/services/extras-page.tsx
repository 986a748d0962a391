import { EXTRAS } from '#domain/blocks/pages/extras';
import { LinkButton } from '#ui/button';
import { Banner } from '../blocks/banner';
import { BlockBand, Ending } from '../blocks/blocks';
import { Section } from '../parts/section';
import { ServiceMenu } from './service-menu';

export default function ExtrasPage() {
  return (
    <>
      <Banner block={EXTRAS.banner} />
      <BlockBand block={EXTRAS.intro} />
      <Section from="services">
        <ServiceMenu />
      </Section>
      <Ending block={EXTRAS.ending}>
        <LinkButton to="/belegung">Freie Termine ansehen</LinkButton>
        <LinkButton to="/fruehstueck" variant="secondary">
          Zum Frühstück
        </LinkButton>
        <LinkButton to="/erstausstattung" variant="secondary">
          Zur Erstausstattung
        </LinkButton>
      </Ending>
    </>
  );
}
