import { BedDouble, Coffee, Sailboat } from 'lucide-react';
import { HOME } from '#domain/blocks/pages/home';
import { SHARED } from '#domain/blocks/pages/shared';
import { LinkButton } from '#ui/button';
import { BlockBand, BlockCard, BlockSection, Ending } from '../blocks/blocks';
import { Glance } from '../facts/glance';
import { Cards } from '../parts/cards';
import { Reviews } from '../reviews/reviews';
import { Hero } from './hero';
import { KeyFacts } from './key-facts';
import { WhyDirect } from './why-direct';

export default function HomePage() {
  return (
    <>
      <Hero>
        <LinkButton to="/about" variant="secondary">
          Zur Ferienwohnung
        </LinkButton>
        <LinkButton to="/contact" variant="secondary">
          Jetzt anfragen
        </LinkButton>
      </Hero>
      <KeyFacts />
      <BlockBand block={HOME.welcome} flipped />
      <Glance block={HOME.glance} />
      <BlockSection block={HOME.reasons}>
        <Cards>
          <BlockCard
            block={HOME.apartment}
            icon={BedDouble}
            link={{ to: '/about', text: 'Die Wohnung ansehen' }}
          />
          <BlockCard
            block={HOME.breakfast}
            icon={Coffee}
            link={{ to: '/fruehstueck', text: 'Zum Frühstück' }}
          />
          <BlockCard
            block={HOME.coast}
            icon={Sailboat}
            link={{ to: '/activities', text: 'Unsere Urlaubstipps' }}
          />
        </Cards>
      </BlockSection>
      <Reviews />
      <WhyDirect />
      <BlockBand block={SHARED.petFree} />
      <Ending block={HOME.ending}>
        <LinkButton to="/belegung">Freie Termine ansehen</LinkButton>
        <LinkButton to="/contact" variant="secondary">
          Nachricht schreiben
        </LinkButton>
      </Ending>
    </>
  );
}
