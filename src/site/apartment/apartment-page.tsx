import {
  Bike,
  CalendarHeart,
  Compass,
  House,
  KeyRound,
  MessageCircleHeart,
  PackageOpen,
  Wind,
} from 'lucide-react';
import { APARTMENT } from '#domain/blocks/pages/apartment';
import { SHARED } from '#domain/blocks/pages/shared';
import { LinkButton } from '#ui/button';
import { Banner } from '../blocks/banner';
import { BlockBand, BlockCard, BlockSection, Ending } from '../blocks/blocks';
import { Glance } from '../facts/glance';
import { FactsFailure } from '../live/live';
import { Cards } from '../parts/cards';
import { Questions } from '../questions/questions';
import { Reviews } from '../reviews/reviews';
import { Rooms } from './rooms';

export default function ApartmentPage() {
  return (
    <>
      <Banner block={APARTMENT.banner} />
      <Glance block={APARTMENT.glance} />
      <Rooms />
      <BlockSection block={APARTMENT.services} tone="sand">
        <Cards>
          <BlockCard
            block={APARTMENT.starterKit}
            icon={PackageOpen}
            link={{ to: '/about/erstausstattung', text: 'Zur Erstausstattung' }}
          />
          <BlockCard
            block={APARTMENT.extras}
            icon={Bike}
            link={{ to: '/about/extras', text: 'Zu den Extras' }}
          />
          <BlockCard
            block={APARTMENT.location}
            icon={Compass}
            link={{ to: '/about/lage', text: 'Zu Lage und Anreise' }}
          />
        </Cards>
      </BlockSection>
      <BlockSection block={APARTMENT.goodToKnow}>
        <FactsFailure />
        <Cards>
          <BlockCard block={APARTMENT.arrival} icon={KeyRound} />
          <BlockCard block={APARTMENT.houseRules} icon={House} />
        </Cards>
      </BlockSection>
      <Questions />
      <BlockBand block={SHARED.petFree} tone="sand" />
      <Reviews />
      <BlockSection block={APARTMENT.why}>
        <Cards>
          <BlockCard block={APARTMENT.whyDike} icon={Wind} />
          <BlockCard block={APARTMENT.whyHosts} icon={MessageCircleHeart} />
          <BlockCard block={APARTMENT.whySeasons} icon={CalendarHeart} />
        </Cards>
      </BlockSection>
      <Ending block={APARTMENT.ending}>
        <LinkButton to="/contact">Jetzt anfragen</LinkButton>
        <LinkButton to="/preise" variant="secondary">
          Preise
        </LinkButton>
        <LinkButton to="/belegung" variant="secondary">
          Belegung
        </LinkButton>
      </Ending>
    </>
  );
}
