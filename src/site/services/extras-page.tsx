import { Link } from 'react-router-dom';
import { PageHeader } from '../layout/page-header';
import { CallToAction } from '../parts/call-to-action';
import { Section, Split } from '../parts/section';
import { Illustration } from '../pictures/picture';
import { ServiceMenu } from './service-menu';

export default function ExtrasPage() {
  return (
    <>
      <PageHeader title="Extras" subtitle="Alles kann, nichts muss." />
      <Section>
        <Split picture={<Illustration name="radtour" span="half" urgent />}>
          <h2>Ein bisschen mehr Urlaub</h2>
          <p>
            Bestellen Sie dazu, was Ihnen die Tage leichter macht: gleich mit der Anfrage oder erst,
            wenn Sie hier sind. Sie zahlen nur, was Sie bestellt haben.
          </p>
          <p>
            Reisebett und Hochstuhl sind kostenlos. Für den Anfang liegt die{' '}
            <Link to="/erstausstattung">Erstausstattung</Link> bereit, und das{' '}
            <Link to="/fruehstueck">Frühstück</Link> hat eine eigene Seite.
          </p>
        </Split>
      </Section>
      <Section>
        <ServiceMenu />
      </Section>
      <CallToAction />
    </>
  );
}
