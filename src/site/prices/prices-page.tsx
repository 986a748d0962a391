import { PRICES } from '#domain/blocks/pages/prices';
import { LinkButton } from '#ui/button';
import { Banner } from '../blocks/banner';
import { Ending } from '../blocks/blocks';
import { FactsFailure } from '../live/live';
import { useFacts } from '../live/use-facts';
import { Reserved, Section } from '../parts/section';
import { Conditions } from './conditions';
import { SeasonCards } from './season-cards';

export default function PricesPage() {
  const { facts, error } = useFacts();
  return (
    <>
      <Banner block={PRICES.banner} />
      <Section>
        <FactsFailure />
        <div data-from="tariffs">
          <SeasonCards />
        </div>
        {facts ? <Conditions facts={facts} /> : !error && <Reserved />}
      </Section>
      <Ending block={PRICES.ending}>
        <LinkButton to="/belegung">Freie Termine ansehen</LinkButton>
        <LinkButton to="/agb" variant="secondary">
          Zu den AGB
        </LinkButton>
      </Ending>
    </>
  );
}
