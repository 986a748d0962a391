import { PRIVACY_PAGE } from '#domain/blocks/pages/legal';
import { PRIVACY } from '#domain/texts/defaults/privacy';
import { Button, ButtonRow } from '#ui/button';
import { resetConsent } from '../consent/consent';
import { Banner } from '../blocks/banner';
import { Section } from '../parts/section';
import { EditableText } from './editable-text';

export default function PrivacyPage() {
  return (
    <>
      <Banner block={PRIVACY_PAGE.banner} />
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
