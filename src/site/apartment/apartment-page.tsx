import { Bike, CalendarHeart, Compass, MessageCircleHeart, PackageOpen, Wind } from 'lucide-react';
import { Link } from 'react-router-dom';
import { LinkButton } from '#ui/button';
import { PageHeader } from '../layout/page-header';
import { CallToAction } from '../parts/call-to-action';
import { Card, Cards } from '../parts/cards';
import { Section } from '../parts/section';
import { HouseRules } from './house-rules';
import { Rooms } from './rooms';

export default function ApartmentPage() {
  return (
    <>
      <PageHeader
        title="Ferienwohnung"
        subtitle="Klein genug, um sich gleich zu Hause zu fühlen."
      />
      <Rooms lead="Die Lüttje Koje ist eine haustierfreie Nichtraucherwohnung nah am Deich, gemacht für ruhige Tage an der Küste." />
      <Section
        tone="sand"
        title="Weitere Leistungen"
        lead={
          <>
            Reisebett und Hochstuhl stellen wir Ihnen auf Anfrage kostenlos bereit, und das{' '}
            <Link to="/fruehstueck">Frühstück</Link> machen wir gern für Sie.
          </>
        }
      >
        <Cards>
          <Card
            title="Erstausstattung"
            icon={PackageOpen}
            link={{ to: '/about/erstausstattung', text: 'Zur Erstausstattung' }}
          >
            <p>Erst einmal ankommen: Für den Anfang ist gesorgt.</p>
          </Card>
          <Card title="Extras" icon={Bike} link={{ to: '/about/extras', text: 'Zu den Extras' }}>
            <p>Was den Urlaub leichter macht, bestellen Sie einfach dazu.</p>
          </Card>
          <Card
            title="Lage"
            icon={Compass}
            link={{ to: '/about/lage', text: 'Zu Lage und Anreise' }}
          >
            <p>Zwischen Norddeich und Greetsiel, und so kommen Sie hin.</p>
          </Card>
        </Cards>
      </Section>
      <HouseRules />
      <Section title="Warum die Lüttje Koje?">
        <Cards>
          <Card title="Nah am Deich" icon={Wind}>
            <p>Das Wattenmeer ist nicht weit, der Trubel der Badeorte eine Radtour entfernt.</p>
          </Card>
          <Card title="Direkt bei uns" icon={MessageCircleHeart}>
            <p>
              Sie buchen ohne Umweg bei Ihren Gastgebern und wissen immer, wen Sie fragen können.
            </p>
          </Card>
          <Card title="Das ganze Jahr" icon={CalendarHeart}>
            <p>
              Lämmer im Frühling, lange Sommerabende, Zugvögel im Herbst und Tee bei Wintersturm.
            </p>
          </Card>
        </Cards>
      </Section>
      <CallToAction>
        <LinkButton to="/contact">Jetzt anfragen</LinkButton>
        <LinkButton to="/preise" variant="secondary">
          Preise
        </LinkButton>
        <LinkButton to="/belegung" variant="secondary">
          Belegung
        </LinkButton>
      </CallToAction>
    </>
  );
}
