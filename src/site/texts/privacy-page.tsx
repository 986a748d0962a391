import { PRIVACY } from '#domain/texts/defaults/privacy';
import { Button, ButtonRow } from '#ui/button';
import { resetConsent } from '../consent/consent';
import { PageHeader } from '../layout/page-header';
import { Section } from '../parts/section';
import { EditableText } from './editable-text';

export default function PrivacyPage() {
  return (
    <>
      <PageHeader
        title="Datenschutz"
        subtitle="Welche Daten wir wofür verarbeiten und welche Rechte Sie haben"
      />
      <Section>
        <ButtonRow>
          <Button variant="secondary" onClick={resetConsent}>
            Cookie-Einstellungen
          </Button>
        </ButtonRow>
        <EditableText page="datenschutz" defaultText={PRIVACY} />
      </Section>
    </>
  );
}
