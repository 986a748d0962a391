import { CONTACT } from '#domain/blocks/pages/contact';
import { SHARED } from '#domain/blocks/pages/shared';
import { mailtoHref } from '#ui/contact-links';
import { Banner } from '../blocks/banner';
import { BlockBand, BlockSplit } from '../blocks/blocks';
import { BlockText } from '../blocks/block-text';
import { useSettings } from '../live/use-facts';
import { PhoneLink } from '../parts/phone-link';
import { Section } from '../parts/section';
import styles from './contact-page.module.css';
import { EnquiryForm } from './enquiry-form';

function DirectContact() {
  const hosts = useSettings()?.hosts;
  if (!hosts || !(hosts.email || hosts.phone || hosts.street)) return null;
  return (
    <BlockSplit block={CONTACT.reach} narrow>
      <address data-from="settings">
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
    </BlockSplit>
  );
}

export default function ContactPage() {
  return (
    <>
      <Banner block={CONTACT.banner} />
      <Section>
        <div className={styles.columns}>
          <div data-from="enquiry">
            <EnquiryForm />
          </div>
          <div className={styles.aside}>
            <BlockSplit block={CONTACT.goodToKnow} narrow>
              <BlockText block={SHARED.stayFacts} />
            </BlockSplit>
            <DirectContact />
          </div>
        </div>
      </Section>
      <BlockBand block={CONTACT.next} tone="sand" />
    </>
  );
}
