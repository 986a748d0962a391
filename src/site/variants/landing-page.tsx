import { LinkButton } from '#ui/button';
import { mailtoHref } from '#ui/contact-links';
import { Hero } from '../home/hero';
import { KeyFacts } from '../home/key-facts';
import { useSettings } from '../live/use-facts';

/** The brand and a way to write. The legal links follow in the footer. */
export default function LandingPage() {
  const email = useSettings()?.hosts.email;
  return (
    <>
      <Hero>
        <LinkButton to={email ? mailtoHref(email) : '/contact'} variant="secondary">
          Schreiben Sie uns
        </LinkButton>
        <LinkButton to="/" variant="secondary">
          Zur Website
        </LinkButton>
      </Hero>
      <KeyFacts />
    </>
  );
}
