import { LINKS_PAGE } from '#domain/blocks/pages/links';
import { LINKS } from '#domain/texts/defaults/links';
import { LinkButton } from '#ui/button';
import { Fact, FactList } from '#ui/fact-list';
import { Banner } from '../blocks/banner';
import { BlockBand, BlockSection, Ending } from '../blocks/blocks';
import { useSettings } from '../live/use-facts';
import { PhoneLink } from '../parts/phone-link';
import { EditableText } from './editable-text';

export default function LinksPage() {
  const hosts = useSettings()?.hosts;
  return (
    <>
      <Banner block={LINKS_PAGE.banner} />
      <BlockSection block={LINKS_PAGE.directory}>
        <EditableText page="links" defaultText={LINKS} layout="directory" />
      </BlockSection>
      <BlockBand block={LINKS_PAGE.emergency} tone="sand">
        <FactList>
          <Fact name="Feuerwehr und Rettungsdienst">
            <PhoneLink number="112" />
          </Fact>
          <Fact name="Polizei">
            <PhoneLink number="110" />
          </Fact>
          <Fact name="Ärztlicher Bereitschaftsdienst">
            <PhoneLink number="116 117" />
          </Fact>
          {hosts?.hospitalPhone && (
            <Fact name={hosts.hospitalName || 'Krankenhaus'}>
              <PhoneLink number={hosts.hospitalPhone} />
            </Fact>
          )}
        </FactList>
      </BlockBand>
      <Ending block={LINKS_PAGE.ending}>
        <LinkButton to="/activities">Zu den Urlaubstipps</LinkButton>
      </Ending>
    </>
  );
}
