import { Baby, PackagePlus, RefreshCw } from 'lucide-react';
import { Link } from 'react-router-dom';
import { PageHeader } from '../layout/page-header';
import { CallToAction } from '../parts/call-to-action';
import { Card, Cards } from '../parts/cards';
import { Section, Split } from '../parts/section';
import { RoomPicture } from '../pictures/room-picture';

export default function StarterKitPage() {
  return (
    <>
      <PageHeader
        title="Erstausstattung"
        subtitle="Damit Ihr Urlaub nicht im Supermarkt beginnt."
      />
      <Section>
        <Split picture={<RoomPicture room="KITCHEN" span="half" urgent />}>
          <h2>Für den Anfang ist gesorgt</h2>
          <p>
            Wenn Sie ankommen, liegt in der Wohnung eine Erstausstattung für die ersten Tage bereit.
            Stellen Sie also in Ruhe die Koffer ab und gehen Sie erst einmal auf den Deich.
          </p>
          <p>
            Sie möchten vor dem Packen wissen, ob etwas Bestimmtes dabei ist?{' '}
            <Link to="/contact?subject=question">Fragen Sie uns</Link>.
          </p>
        </Split>
      </Section>
      <Section title="Und danach?">
        <Cards>
          <Card title="Wir füllen nach" icon={RefreshCw}>
            <p>
              Bleiben Sie länger, füllen wir die Erstausstattung für jede weitere Woche einmal auf.
            </p>
          </Card>
          <Card
            title="Wenn etwas ausgeht"
            icon={PackagePlus}
            link={{ to: '/extras', text: 'Extras und Preise' }}
          >
            <p>Nachschub und frische Wäsche bekommen Sie auch zwischendurch bei uns.</p>
          </Card>
          <Card title="Für die Lütten" icon={Baby}>
            <p>
              Reisebett und Hochstuhl sind kostenlos. Kreuzen Sie in Ihrer Anfrage an, was Sie
              brauchen.
            </p>
          </Card>
        </Cards>
      </Section>
      <CallToAction />
    </>
  );
}
