import { Car, KeyRound, TrainFront } from 'lucide-react';
import { FactList } from '#ui/fact-list';
import { PageHeader } from '../layout/page-header';
import { useSettings } from '../live/use-facts';
import { CallToAction } from '../parts/call-to-action';
import { Card, Cards } from '../parts/cards';
import { Distances } from '../parts/distances';
import { Section, Split } from '../parts/section';
import { Illustration } from '../pictures/picture';
import { CheckTimes } from './house-rules';

/** A link and no embedded map, so that no map service hears of a visitor who does not ask. */
function MapLink() {
  const hosts = useSettings()?.hosts;
  if (!hosts?.street || !hosts.city) return null;
  const address = `${hosts.street}, ${hosts.postalCode} ${hosts.city}`;
  return (
    <p>
      Sie finden uns hier:{' '}
      <a
        href={`https://www.openstreetmap.org/search?query=${encodeURIComponent(address)}`}
        target="_blank"
        rel="noopener noreferrer"
      >
        {address} (OpenStreetMap)
      </a>
    </p>
  );
}

export default function LocationPage() {
  return (
    <>
      <PageHeader
        title="Lage und Anreise"
        subtitle="Dort, wo das Land aufhört und das Watt anfängt."
      />
      <Section>
        <Split picture={<Illustration name="deich" span="half" urgent />}>
          <h2>Zwischen Norddeich und Greetsiel</h2>
          <p>
            Die Lüttje Koje liegt nah am Deich im Nordwesten Ostfrieslands. Das Land ist flach, und
            drei lohnende Ziele erreichen Sie bequem mit dem Rad.
          </p>
          <Distances />
        </Split>
      </Section>
      <Section title="So kommen Sie zu uns">
        <Cards>
          <Card title="Mit dem Auto" icon={Car}>
            <p>
              Über die A 31 bis Emden und von dort weiter in Richtung Norden. Aus Richtung Bremen
              und Oldenburg führt die A 28 bei Leer auf die A 31.
            </p>
            <MapLink />
          </Card>
          <Card title="Mit der Bahn" icon={TrainFront}>
            <p>
              Fahren Sie über Emden bis zum Bahnhof Norden. Für das letzte Stück nehmen Sie am
              besten ein Taxi oder das Rad.
            </p>
          </Card>
          <Card title="Ankommen" icon={KeyRound}>
            <p>Die Schlüsselübergabe sprechen wir mit Ihnen ab, auch wenn es später wird.</p>
            <FactList>
              <CheckTimes />
            </FactList>
          </Card>
        </Cards>
      </Section>
      <CallToAction />
    </>
  );
}
