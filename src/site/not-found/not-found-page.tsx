import { LinkButton, ButtonRow } from '#ui/button';
import { PageHeader } from '../layout/page-header';
import { Section, Split } from '../parts/section';
import { Illustration } from '../pictures/picture';

export default function NotFoundPage() {
  return (
    <>
      <PageHeader title="Seite nicht gefunden" />
      <Section>
        <Split picture={<Illustration name="wattenmeer" span="half" urgent />}>
          <h2>Hier ist gerade Ebbe</h2>
          <p>
            Unter dieser Adresse gibt es keine Seite. Vielleicht hat sich ein Tippfehler
            eingeschlichen, oder der Link ist veraltet.
          </p>
          <ButtonRow>
            <LinkButton to="/">Zur Startseite</LinkButton>
            <LinkButton to="/belegung" variant="secondary">
              Freie Termine ansehen
            </LinkButton>
          </ButtonRow>
        </Split>
      </Section>
    </>
  );
}
