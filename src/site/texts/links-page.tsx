import { Phone } from 'lucide-react';
import { LINKS } from '#domain/texts/defaults/links';
import { Fact, FactList } from '#ui/fact-list';
import { PageHeader } from '../layout/page-header';
import { useSettings } from '../live/use-facts';
import { Card } from '../parts/cards';
import { PhoneLink } from '../parts/phone-link';
import { Section } from '../parts/section';
import { EditableText } from './editable-text';

export default function LinksPage() {
  const hosts = useSettings()?.hosts;
  return (
    <>
      <PageHeader
        title="Links & Services"
        subtitle="Wann ist Ebbe, wann geht die Fähre, und wer hilft im Notfall?"
      />
      <Section>
        <EditableText page="links" defaultText={LINKS} layout="directory" />
      </Section>
      <Section title="Im Notfall">
        <div>
          <Card title="Notrufnummern" icon={Phone}>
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
          </Card>
        </div>
      </Section>
    </>
  );
}
