import { BREAKFAST } from '#domain/blocks/pages/breakfast';
import { LinkButton } from '#ui/button';
import { Banner } from '../blocks/banner';
import { BlockBand, Ending } from '../blocks/blocks';
import { Section } from '../parts/section';
import { ServiceMenu } from './service-menu';

export default function BreakfastPage() {
  return (
    <>
      <Banner block={BREAKFAST.banner} />
      <BlockBand block={BREAKFAST.intro} />
      <Section from="services">
        <ServiceMenu breakfast />
      </Section>
      <Ending block={BREAKFAST.ending}>
        <LinkButton to="/belegung">Freie Termine ansehen</LinkButton>
        <LinkButton to="/extras" variant="secondary">
          Weitere Extras
        </LinkButton>
      </Ending>
    </>
  );
}
