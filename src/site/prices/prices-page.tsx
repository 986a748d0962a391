import { PageHeader } from '../layout/page-header';
import { FactsFailure } from '../live/live';
import { useFacts } from '../live/use-facts';
import { CallToAction } from '../parts/call-to-action';
import { Reserved, Section } from '../parts/section';
import { Conditions } from './conditions';
import { SeasonCards } from './season-cards';

export default function PricesPage() {
  const { facts, error } = useFacts();
  return (
    <>
      <PageHeader
        title="Preise"
        subtitle="Was eine Nacht kostet und was dazukommt. Den genauen Betrag für Ihre Reisetage rechnet Ihnen der Belegungskalender aus."
      />
      <Section>
        <FactsFailure />
        <SeasonCards />
        {facts ? <Conditions facts={facts} /> : !error && <Reserved />}
      </Section>
      <CallToAction title="Was kostet Ihr Urlaub genau?" picture="strand" />
    </>
  );
}
