import { LinkButton } from '#ui/button';
import { CallToAction } from '../parts/call-to-action';
import { Card, Cards } from '../parts/cards';
import { Section } from '../parts/section';
import { Illustration } from '../pictures/picture';
import { RoomPicture } from '../pictures/room-picture';
import { Hero } from './hero';
import { KeyFacts } from './key-facts';
import { Welcome } from './welcome';

export default function HomePage() {
  return (
    <>
      <Hero>
        <LinkButton to="/contact">Jetzt anfragen</LinkButton>
        <LinkButton to="/about" variant="secondary">
          Zur Ferienwohnung
        </LinkButton>
      </Hero>
      <KeyFacts />
      <Welcome />
      <Section title="Drei gute Gründe zu bleiben">
        <Cards>
          <Card
            title="Ihre eigene Koje"
            picture={<RoomPicture room="BEDROOM" span="third" />}
            link={{ to: '/about', text: 'Die Wohnung ansehen' }}
          >
            <p>
              Schlafen, kochen, lesen, draußen sitzen. Ohne Haustiere und ohne Rauch, dafür ganz für
              Sie.
            </p>
          </Card>
          <Card
            title="Frühstück auf Wunsch"
            picture={<Illustration name="fruehstueck" span="third" />}
            link={{ to: '/fruehstueck', text: 'Zum Frühstück' }}
          >
            <p>
              Niemand muss früh zum Bäcker. Sagen Sie uns Bescheid, und wir kümmern uns um Ihren
              Morgen.
            </p>
          </Card>
          <Card
            title="Watt, Wind und Häfen"
            picture={<Illustration name="hafen" span="third" />}
            link={{ to: '/activities', text: 'Unsere Urlaubstipps' }}
          >
            <p>
              Krabbenkutter in Greetsiel, Inselfähren in Norddeich und dazwischen das Weltnaturerbe
              Wattenmeer.
            </p>
          </Card>
        </Cards>
      </Section>
      <CallToAction />
    </>
  );
}
