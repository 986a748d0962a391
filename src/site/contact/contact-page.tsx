import { mailtoHref } from '#ui/contact-links';
import { PageHeader } from '../layout/page-header';
import { useSettings } from '../live/use-facts';
import { PhoneLink } from '../parts/phone-link';
import { Section } from '../parts/section';
import { StayFacts } from '../stay/stay-facts';
import styles from './contact-page.module.css';
import { EnquiryForm } from './enquiry-form';

function DirectContact() {
  const hosts = useSettings()?.hosts;
  if (!hosts || !(hosts.email || hosts.phone || hosts.street)) return null;
  return (
    <div>
      <h2>So erreichen Sie uns</h2>
      <address>
        <p>
          {[hosts.names, hosts.street, `${hosts.postalCode} ${hosts.city}`.trim()]
            .filter(Boolean)
            .join('\n')}
        </p>
        {hosts.email && <a href={mailtoHref(hosts.email)}>{hosts.email}</a>}
        {hosts.phone && (
          <p>
            <PhoneLink number={hosts.phone} />
            {`\n${hosts.phoneHours}`}
          </p>
        )}
      </address>
    </div>
  );
}

export default function ContactPage() {
  return (
    <>
      <PageHeader
        title="Kontakt"
        subtitle="Ob Wunschtermin oder kurze Frage: Schreiben Sie uns, wir antworten persönlich."
      />
      <Section>
        <div className={styles.columns}>
          <EnquiryForm />
          <div className={styles.aside}>
            <div>
              <h2>Gut zu wissen</h2>
              <StayFacts />
            </div>
            <DirectContact />
          </div>
        </div>
      </Section>
    </>
  );
}
