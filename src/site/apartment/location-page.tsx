import { Car, KeyRound, TrainFront } from 'lucide-react';
import { LOCATION } from '#domain/blocks/pages/location';
import { LinkButton } from '#ui/button';
import { Banner } from '../blocks/banner';
import { BlockBand, BlockCard, BlockSection, Ending } from '../blocks/blocks';
import { Distances } from '../facts/distances';
import { Route } from '../facts/route';
import { Cards } from '../parts/cards';

export default function LocationPage() {
  return (
    <>
      <Banner block={LOCATION.banner} />
      <BlockBand block={LOCATION.intro}>
        <Distances />
      </BlockBand>
      <BlockBand block={LOCATION.route} tone="sand">
        <Route />
      </BlockBand>
      <BlockSection block={LOCATION.travel}>
        <Cards>
          <BlockCard block={LOCATION.car} icon={Car} />
          <BlockCard block={LOCATION.train} icon={TrainFront} />
          <BlockCard block={LOCATION.arrival} icon={KeyRound} />
        </Cards>
      </BlockSection>
      <Ending block={LOCATION.ending}>
        <LinkButton to="/belegung">Freie Termine ansehen</LinkButton>
        <LinkButton to="/activities" variant="secondary">
          Ausflüge in der Nähe
        </LinkButton>
      </Ending>
    </>
  );
}
